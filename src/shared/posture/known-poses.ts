// Rules name a posture for any pose at all. A pose is unknown when it is far from every taught one of that posture.
import { quantile, range } from '../numbers'
import type { Random } from '../random'
import { personKey } from '../subject'
import type { Example } from './examples'
import { SHAPE_FEATURES } from './feature-sets'
import { measurer } from './features'
import type { Pose } from './pose'

interface KnownPoses {
  /** Some of the poses that the posture was taught with, the most typical first. */
  poses: Pose[]
  /** How far from the nearest of them a pose may be, by `shapeDistance`. */
  reachCm: number
}

const POSES_KEPT = 150
/** Covers another person's way of holding a posture, where too few people taught it to measure that. */
const LEAST_REACH_CM = 12
/** The share of each person's frames that the other people's poses should reach. */
const REACHED_SHARE = 0.98

export const shapeOf = measurer(SHAPE_FEATURES)

/** The root mean square difference between the joint-to-joint vectors of two shapes. */
function shapeDistance(a: Float32Array, b: Float32Array): number {
  let squares = 0
  for (let index = 0; index < a.length; index++) squares += (a[index] - b[index]) * (a[index] - b[index])
  return Math.sqrt((3 * squares) / a.length)
}

export const distanceToNearest = (shape: Float32Array, others: readonly Float32Array[]): number =>
  Math.min(...others.map((other) => shapeDistance(shape, other)))

function study(examples: readonly Example[]): { poses: Pose[]; gaps: number[] } {
  const shapes = examples.map(({ pose }) => shapeOf(pose))
  const distances = shapes.map((shape) => shapes.map((other) => shapeDistance(shape, other)))
  const spreads = distances.map((row) => quantile(row, 0.5))
  const people = examples.map(({ subject }) => personKey(subject))
  const gaps = distances.map((row, place) => Math.min(...row.filter((_, other) => people[other] !== people[place])))
  const typicalFirst = range(examples.length).sort((a, b) => spreads[a] - spreads[b])
  return { poses: typicalFirst.map((place) => examples[place].pose), gaps: gaps.filter(Number.isFinite) }
}

/** A posture's reach follows how much its people differ; one factor for all postures then sets the share reached. */
export function knownPosesOf(examples: readonly Example[], postures: readonly string[], random: Random): KnownPoses[] {
  const studied = postures.map((name) =>
    study(
      random.sample(
        examples.filter(({ posture }) => posture === name),
        POSES_KEPT,
      ),
    ),
  )
  const usualGaps = studied.map(({ gaps }) => (gaps.length ? quantile(gaps, 0.75) : 0))
  const ratios = studied.flatMap(({ gaps }, label) =>
    usualGaps[label] ? gaps.map((gap) => gap / usualGaps[label]) : [],
  )
  const factor = ratios.length ? quantile(ratios, REACHED_SHARE) : 0
  return studied.map(({ poses }, label) => ({ poses, reachCm: Math.max(LEAST_REACH_CM, factor * usualGaps[label]) }))
}
