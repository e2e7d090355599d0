// Measures of a region's shape that tell a body from furniture, whatever its pose.
import { clamp, sum } from '../numbers'
import { cellAreaFactor, type Grid, Kind } from './grid'
import type { Head } from './heads'
import { bulgeOf, continues, endingAt, runFrom } from './outline'
import type { Scenery } from './scenery'

interface Physique {
  /** Square metres, as seen from the sensor. */
  area: number
  /** The mean bulge of its rows. */
  roundness: number
  /** The share of it in round rows as wide as an arm or a leg. */
  limbs: number
  /** The share of it in rows too wide for a trunk with both arms. */
  slab: number
  /** The share of its outline that stands clear of what is behind. */
  freedom: number
  /** Area over outline, in metres: about half the width of its parts. Leaves and chair legs are thin. */
  stoutness: number
  /** Metres from its lowest to its highest point. */
  height: number
  /** Metres from the floor to its highest point, or its height where no floor is known. */
  top: number
  /** Metres from the sensor. Far off, noise gives anything a shape. */
  depth: number
}

const NARROWEST_ROW_CELLS = 3
const WIDEST_LIMB = 0.22
const WIDEST_TRUNK = 0.75
const LEAST_LIMB_BULGE = 0.05

/** `ids` has one value on all of `cells`, and on no others. */
export function measurePhysique(grid: Grid, scenery: Scenery, ids: Int32Array, cells: Iterable<number>): Physique {
  const { depthMm, slopeX, slopeY } = grid
  const { width, fx } = grid.camera
  const [upX, upY, upZ] = scenery.up
  const strides = [-1, 1, -width, width]
  const sums = { cells: 0, squares: 0, rows: 0, bulge: 0, limbs: 0, slab: 0, outline: 0, clear: 0, edges: 0 }
  let lowest = Infinity
  let highest = -Infinity

  function measureRow(start: number): void {
    const count = runFrom(grid, ids, start, 1) + 1
    if (count < NARROWEST_ROW_CELLS) return
    const bulge = bulgeOf(grid, start, count)
    const metres = (count * depthMm[start]) / fx / 1000
    sums.rows += count
    sums.bulge += count * bulge
    if (metres > WIDEST_TRUNK) sums.slab += count
    if (metres < WIDEST_LIMB && bulge > LEAST_LIMB_BULGE) sums.limbs += count
  }

  function measureEdge(cell: number, stride: number): void {
    sums.outline += depthMm[cell] / 1000 / fx
    const ending = endingAt(grid, cell, stride)
    if (ending === 'joined' && (ids[cell + stride] === ids[cell] || scenery.kinds[cell + stride] === Kind.Floor)) return
    // Anybody may be cut off above or below, and what is hidden at the sides may well stand clear.
    if (ending === 'hidden' && Math.abs(stride) === width) return
    sums.edges += ending === 'hidden' ? 0.5 : 1
    if (ending === 'clear') sums.clear++
  }

  for (const cell of cells) {
    const j = (cell / width) | 0
    const i = cell - j * width
    const level = ((upX * slopeX[i] + upY * slopeY[j] + upZ) * depthMm[cell]) / 1000
    lowest = Math.min(lowest, level)
    highest = Math.max(highest, level)
    sums.cells++
    sums.squares += depthMm[cell] ** 2
    if (i === 0 || !continues(grid, ids, cell - 1, cell)) measureRow(cell)
    for (const stride of strides) if (!continues(grid, ids, cell, cell + stride)) measureEdge(cell, stride)
  }
  const area = sums.squares * cellAreaFactor(grid)
  return {
    area,
    roundness: sums.bulge / (sums.rows || 1),
    limbs: sums.limbs / sums.cells,
    slab: sums.slab / sums.cells,
    freedom: sums.clear / (sums.edges || 1),
    stoutness: area / sums.outline,
    depth: Math.sqrt(sums.squares / sums.cells) / 1000,
    height: highest - lowest,
    top: highest + (scenery.floor?.offset ?? -lowest),
  }
}

/** Runs in a straight line from `low` at `from` to `high` at `to`, and is level beyond them. */
const ramp = (value: number, [from, to]: [number, number], [low, high]: [number, number]): number =>
  low + (high - low) * clamp((value - from) / (to - from), 0, 1)

/** Above 0 for a person. No single measure decides: a pose may hide the head, and a chair may seem to have one. */
export function personEvidence(physique: Physique, head: Head | undefined, hasFloor: boolean): number {
  const { area, roundness, limbs, slab, freedom, stoutness, height, top, depth } = physique
  // A head and shoulders are enough where the rest may be out of view.
  const mayBeCutOff = head?.clear && (!hasFloor || top - height > 0.4)
  return sum([
    head ? (head.clear ? 0.6 : -1) : -1.8,
    ramp(roundness, [0.005, 0.05], [-3, 0.5]),
    ramp(limbs, [0.03, 0.14], [-1.7, 1]),
    ramp(freedom, [0.5, 0.92], [-3.6, 1.8]),
    ramp(slab, [0.25, 0.55], [0, -3]),
    ramp(stoutness / Math.sqrt(area), [0.055, 0.08], [-3, 0]),
    mayBeCutOff && height < 0.7 ? 0 : ramp(stoutness, [0.028, 0.045], [-3, 0]),
    ramp(area, mayBeCutOff ? [0.04, 0.07] : [0.08, 0.18], [-4, 0]),
    ramp(area, [1.1, 1.6], [0, -4]),
    ramp(height, [0.3, mayBeCutOff ? 0.4 : 0.7], [-2, 0]),
    mayBeCutOff && !hasFloor ? 0 : ramp(top, [0.8, 1.6], [-1.7, 1.3]),
    // Close up, the view cuts off what marks a person, but nobody sets a sensor up that near to a wardrobe.
    area > 0.25 && height > 1 ? ramp(depth, [1.5, 2], [1, 0]) : 0,
    ramp(depth, [4.5, 7.5], [0, -2]),
    ramp(top, [2.4, 2.8], [0, -5]),
  ])
}
