// Tools disagree on a cloud's axes. This finds the rigid move that brings one into Limn's camera space.
import { add, cross, scale, subtract, type Vec3 } from '../depth/vector'
import type { Cloud, Viewpoint } from '../formats/source-frame'
import { range } from '../numbers'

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
export const isHole = (x: number, y: number, z: number): boolean =>
  !Number.isFinite(x + y + z) || (x === 0 && y === 0 && z === 0)

export const isPoint = ({ x, y, z }: Cloud, index: number): boolean => !isHole(x[index], y[index], z[index])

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

/** One coordinate of a placed point as weights of the stored x, y and z and an offset, for loops over a whole cloud. */
export function weightsOf(cloud: Cloud, placement: Placement, axis: number): Float64Array {
  const offset = place([0, 0, 0], cloud, placement)[axis]
  return Float64Array.of(...UNIT_STEPS.map((step) => place(step, cloud, placement)[axis] - offset), offset)
}

/** Several placements are tried on one cloud, which is searched for its points only once. */
const POINTS = new WeakMap<Cloud, Int32Array>()

/** The places of all that are not holes. */
export function pointIndices(cloud: Cloud): Int32Array {
  const known = POINTS.get(cloud)
  if (known) return known
  const { x, y, z } = cloud
  const indices = new Int32Array(z.length)
  let count = 0
  for (let index = 0; index < z.length; index++) if (!isHole(x[index], y[index], z[index])) indices[count++] = index
  POINTS.set(cloud, indices.subarray(0, count))
  return indices.subarray(0, count)
}

/** An even spread of the cloud's points, in the file's order. */
export function samplePoints(cloud: Cloud, placement: Placement): SamplePoint[] {
  const indices = pointIndices(cloud)
  const count = Math.min(SAMPLE_SIZE, indices.length)
  return range(count).map((place) => {
    const index = indices[Math.floor((place * indices.length) / count)]
    return { index, point: placedPoint(cloud, index, placement) }
  })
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
