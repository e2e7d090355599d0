import type { Random } from '../random'

/** A change of shape that makes another plausible person out of a training one. */
export interface Distortion {
  /** Steps on the person per step on the grid: x by x, x by y, y by x, y by y. A negative first value mirrors. */
  linear: readonly [number, number, number, number]
  /** In grid points. */
  shift: readonly [number, number]
  /** Depth is multiplied by the first, and gains the others in millimetres for each grid point of x and of y. */
  depth: readonly [number, number, number]
}

export const UNDISTORTED: Distortion = { linear: [1, 0, 0, 1], shift: [0, 0], depth: [1, 0, 0] }

export const mirrors = ({ linear }: Distortion): boolean => linear[0] < 0

/** Height is left alone: a taller person's joints do not lie where stretching would put them. */
export function randomDistortion(random: Random): Distortion {
  const width = Math.exp(random.normal(0, 0.04)) * (random.chance(0.5) ? -1 : 1)
  const roll = random.normal(0, 0.03)
  return {
    linear: [width, roll * width, -roll, 1],
    shift: [random.normal(0, 2), random.normal(0, 2)],
    depth: [Math.exp(random.normal(0, 0.1)), random.normal(0, 0.7), random.normal(0, 0.4)],
  }
}
