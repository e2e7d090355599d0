// What is measured on a skeleton. Angles are in degrees; offsets and distances are in centimetres.
import { z } from 'zod'
import { JOINT_NAMES } from '../body/skeleton'
import { dot, length, normalise, scale, type Vec3 } from '../depth/vector'
import { clamp } from '../numbers'
import { bodyAxes, oppositeJoint, type Pose, type Segment, sizeOf, UP, vectorOf } from './pose'

const segment = z.tuple([z.enum(JOINT_NAMES), z.enum(JOINT_NAMES)]).readonly()

/** x, y and z are the sensor's; right and forward turn with the person. */
export const DIRECTIONS = ['x', 'y', 'z', 'right', 'forward'] as const
export type Direction = (typeof DIRECTIONS)[number]
const RIGHT = DIRECTIONS.indexOf('right')
const direction = z.enum(DIRECTIONS)

/** Measures the segment and its twin on the other side of the body, and keeps the greater or lesser value. */
const side = z.enum(['greater', 'lesser']).optional()

export const featureSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('angle'), segment, other: segment, side }),
  z.object({ kind: z.literal('tilt'), segment, direction, side }),
  /** `scaled` lengths, and all distances, are as if the person were of standard size. */
  z.object({ kind: z.literal('offset'), segment, direction, scaled: z.boolean(), side }),
  z.object({ kind: z.literal('distance'), segment, side }),
])

export type Feature = z.infer<typeof featureSchema>

export const usesSensorAxes = (feature: Feature): boolean =>
  'direction' in feature && (feature.direction === 'x' || feature.direction === 'z')

export const oppositeSegment = ([from, to]: Segment): Segment => [oppositeJoint(from), oppositeJoint(to)]

/** Unit vectors, in the order of `DIRECTIONS`. */
export function directionsOf(pose: Pose): Vec3[] {
  const [right, , forward] = bodyAxes(pose)
  return [[1, 0, 0], UP, [0, 0, 1], right, forward]
}

const degreesBetween = (a: Vec3, b: Vec3): number => (180 / Math.PI) * Math.acos(clamp(dot(a, b), -1, 1))

/** A function that measures the features on a pose, working out each segment once. */
export function measurer(features: readonly Feature[]): (pose: Pose) => Float32Array {
  const segments: Segment[] = []
  function placeOf(wanted: Segment): number {
    const place = segments.findIndex(([from, to]) => from === wanted[0] && to === wanted[1])
    return place < 0 ? segments.push(wanted) - 1 : place
  }
  const steps = features.map((feature) => ({
    kind: feature.kind,
    segment: placeOf(feature.segment),
    twin: feature.side ? placeOf(oppositeSegment(feature.segment)) : 0,
    other: 'other' in feature ? placeOf(feature.other) : 0,
    direction: 'direction' in feature ? DIRECTIONS.indexOf(feature.direction) : 0,
    scaled: !('scaled' in feature) || feature.scaled,
    side: feature.side,
  }))
  return (pose) => {
    const vectors = segments.map((segment) => scale(vectorOf(pose, segment), 100))
    const [units, directions, size] = [vectors.map(normalise), directionsOf(pose), sizeOf(pose)]
    const mirrored = directions.with(RIGHT, scale(directions[RIGHT], -1))
    function measure({ kind, other, direction, scaled }: (typeof steps)[number], segment: number, axes: Vec3[]) {
      if (kind === 'angle') return degreesBetween(units[segment], units[other])
      if (kind === 'tilt') return degreesBetween(units[segment], axes[direction])
      return (
        (kind === 'offset' ? dot(vectors[segment], axes[direction]) : length(vectors[segment])) / (scaled ? size : 1)
      )
    }
    const values = new Float32Array(steps.length)
    steps.forEach((step, index) => {
      const value = measure(step, step.segment, directions)
      const twin = step.side ? measure(step, step.twin, mirrored) : value
      values[index] = step.side === 'greater' ? Math.max(value, twin) : Math.min(value, twin)
    })
    return values
  }
}
