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

export function placedPoint(cloud: Cloud, index: number, { fromViewpoint, signs, shift }: Placement): Vec3 {
  const stored: Vec3 = [cloud.x[index], cloud.y[index], cloud.z[index]]
  const point = fromViewpoint && cloud.viewpoint ? seenFrom(cloud.viewpoint, stored) : stored
  return [point[0] * signs[0] + shift[0], point[1] * signs[1] + shift[1], point[2] * signs[2] + shift[2]]
}

/** An even spread of the cloud's points, in the file's order. */
export function samplePoints(cloud: Cloud, placement: Placement): SamplePoint[] {
  const indices: number[] = []
  for (let index = 0; index < cloud.z.length; index++) if (isPoint(cloud, index)) indices.push(index)
  const step = Math.max(1, indices.length / SAMPLE_SIZE)
  return Array.from({ length: Math.min(indices.length, SAMPLE_SIZE) }, (_, place) => {
    const index = indices[Math.floor(place * step)]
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
