// Tools disagree on a cloud's axes. This finds the rigid move that brings one into Limn's camera space.
import { add, cross, scale, subtract, type Vec3 } from '../depth/vector'
import type { Cloud, Viewpoint } from '../formats/source-frame'

const SAMPLE_SIZE = 3000

export interface Placement {
  /** The points are in a world frame, in which the file's viewpoint is the sensor's pose. */
  fromViewpoint: boolean
  /** Multiplies each axis. Always a half turn or none, so that left stays left. */
  signs: Vec3
  /** Added last, in the file's units. */
  shift: Vec3
}

export interface SamplePoint {
  index: number
  point: Vec3
}

/** Holes are written as NaN, as infinity or as the origin. */
export function isPoint({ x, y, z }: Cloud, index: number): boolean {
  return Number.isFinite(x[index] + y[index] + z[index]) && (x[index] !== 0 || y[index] !== 0 || z[index] !== 0)
}

function seenFrom({ origin, rotation: { w, axis } }: Viewpoint, point: Vec3): Vec3 {
  const offset = subtract(point, origin)
  const twice = scale(cross(offset, axis), 2)
  return add(add(offset, scale(twice, w)), cross(twice, axis))
}

function place(stored: Vec3, { viewpoint }: Cloud, { fromViewpoint, signs, shift }: Placement): Vec3 {
  const point = fromViewpoint && viewpoint ? seenFrom(viewpoint, stored) : stored
  return [point[0] * signs[0] + shift[0], point[1] * signs[1] + shift[1], point[2] * signs[2] + shift[2]]
}

export const placedPoint = (cloud: Cloud, index: number, placement: Placement): Vec3 =>
  place([cloud.x[index], cloud.y[index], cloud.z[index]], cloud, placement)

const UNIT_STEPS: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]

/** One coordinate of every placed point, and NaN for a hole. */
export function placedAxis(cloud: Cloud, placement: Placement, axis: number): Float64Array {
  const offset = place([0, 0, 0], cloud, placement)[axis]
  const [perX, perY, perZ] = UNIT_STEPS.map((step) => place(step, cloud, placement)[axis] - offset)
  const { x, y, z } = cloud
  const values = new Float64Array(z.length)
  for (let index = 0; index < z.length; index++) {
    values[index] = isPoint(cloud, index) ? offset + perX * x[index] + perY * y[index] + perZ * z[index] : Number.NaN
  }
  return values
}

/** An even spread of the cloud's points, in the file's order. */
export function samplePoints(cloud: Cloud, placement: Placement): SamplePoint[] {
  let count = 0
  for (let index = 0; index < cloud.z.length; index++) if (isPoint(cloud, index)) count++
  const step = Math.max(1, count / SAMPLE_SIZE)
  const sample: SamplePoint[] = []
  for (let index = 0, passed = 0; index < cloud.z.length; index++) {
    if (!isPoint(cloud, index)) continue
    if (passed++ >= sample.length * step) sample.push({ index, point: placedPoint(cloud, index, placement) })
  }
  return sample
}

export const AS_STORED: Placement = { fromViewpoint: false, signs: [1, 1, 1], shift: [0, 0, 0] }

/** The ways in which a sensor may have seen the cloud, likeliest first: looking along +z, or along −z as in OpenGL. */
export function placementsOf(cloud: Cloud): Placement[] {
  return (cloud.viewpoint ? [false, true] : [false]).flatMap((fromViewpoint): Placement[] => [
    { ...AS_STORED, fromViewpoint },
    { ...AS_STORED, fromViewpoint, signs: [-1, 1, -1] },
  ])
}

/** Half a turn about the optical axis. */
export function upended({ fromViewpoint, signs, shift }: Placement): Placement {
  const turned = ([x, y, z]: Vec3): Vec3 => [-x, -y, z]
  return { fromViewpoint, signs: turned(signs), shift: turned(shift) }
}

/** A cloud made from a depth image keeps its rows in order, top first. Undefined where it shows no such order. */
export function isYUpByOrder(sample: SamplePoint[]): boolean | undefined {
  const heights = sample.map(({ point: [, y, z] }) => y / z)
  const gap = Math.ceil(heights.length / 10)
  const later = heights.slice(gap)
  const falling = later.filter((height, place) => height < heights[place]).length / later.length
  return Math.abs(falling - 0.5) > 0.45 ? falling > 0.5 : undefined
}
