// Neighbouring frames need not be neighbouring moments.
import { PointGrid } from './point-grid'
import { pointOf, type Sighting, sampleSurface } from './surface'

const SPACING_METRES = 0.03
/** Between two frames of a recording, only a hand or a foot goes this far from where the body was. */
const FAR_METRES = 0.1
const MOST_MOVED_SHARE = 0.06

type View = Pick<Sighting, 'frame' | 'people'>

/** The share of the people's surface in `after` that is far from all of it in `before`. */
function movedShare(before: View, after: View): number {
  const grid = new PointGrid(sampleSurface(before.frame, before.people, SPACING_METRES).points)
  const { pixels, points } = sampleSurface(after.frame, after.people, SPACING_METRES)
  const moved = pixels.filter((_, index) => grid.nearest(pointOf(points, index), FAR_METRES) < 0)
  return pixels.length ? moved.length / pixels.length : 1
}

/** True when too much has moved for the two frames to be one motion, or when either shows nobody. */
export const isJump = (before: View, after: View): boolean => movedShare(before, after) > MOST_MOVED_SHARE
