// The lines that show a condition on a body.
import { add, length, scale } from '../depth/vector'
import type { Line } from '../view/scene'
import { DIRECTIONS, directionsOf, oppositeSegment } from './features'
import { jointAt, type Pose, type Segment, sizeOf, vectorOf } from './pose'
import type { Bound } from './wording'

/** What is measured, drawn solid; and dashed, the direction that a tilt is measured from or an offset's threshold. */
export function guidesOf({ feature, threshold }: Bound, pose: Pose, colour: string): Line[] {
  const solid = ([from, to]: Segment): Line => ({ from: jointAt(pose, from), to: jointAt(pose, to), colour })
  if (feature.kind === 'angle') return [solid(feature.segment), solid(feature.other)]
  const segments = feature.side ? [feature.segment, oppositeSegment(feature.segment)] : [feature.segment]
  if (feature.kind === 'distance') return segments.map(solid)
  const direction = directionsOf(pose)[DIRECTIONS.indexOf(feature.direction)]
  return segments.flatMap((segment, place) => {
    const metres =
      feature.kind === 'tilt'
        ? length(vectorOf(pose, segment)) * (threshold <= 90 ? 1 : -1)
        : (threshold / 100) * (feature.scaled ? sizeOf(pose) : 1)
    const sign = place === 1 && feature.direction === 'right' ? -1 : 1
    const line = solid(segment)
    return [line, { ...line, to: add(line.from, scale(direction, sign * metres)), dashed: true }]
  })
}
