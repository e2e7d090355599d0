// Neighbouring frames need not be neighbouring moments.
import { PointGrid } from './point-grid'
import { pointOf, type Surface } from './surface'

/** Between two frames of a recording, only the end of a limb goes this far from where the body was. */
const FAR_METRES = 0.1
const STEADY_SHARE = 0.06
const WHOLE_BODY_SHARE = 0.25
/** Surface further than this from the puppet was not followed. */
const FOLLOWED_METRES = 0.06
const MOST_LOST_SHARE = 0.02

/** The share of a surface that is further than `metres` from every point of the grid; all of it when there is none. */
function shareBeyond(grid: PointGrid, { pixels, points }: Surface, metres: number): number {
  const beyond = pixels.filter((_, index) => grid.nearest(pointOf(points, index), metres) < 0)
  return pixels.length ? beyond.length / pixels.length : 1
}

/** Watches a puppet follow a surface from frame to frame. */
export class JumpWatch {
  private unfollowed = 0

  constructor(private last: Surface) {}

  /** Quick limbs and dropped frames move a lot too, so a moderate change is a jump only if the puppet lost track. */
  jumpsTo(surface: Surface, puppet: PointGrid): boolean {
    const moved = shareBeyond(new PointGrid(this.last.points), surface, FAR_METRES)
    const unfollowed = shareBeyond(puppet, surface, FOLLOWED_METRES)
    const lost = unfollowed - this.unfollowed
    this.last = surface
    this.unfollowed = unfollowed
    return moved > WHOLE_BODY_SHARE || (moved > STEADY_SHARE && lost > MOST_LOST_SHARE)
  }
}
