// Heads: a ball of the right size that stands clear of what is behind it, on shoulders that are wider.
import { pointAt } from './frame'
import type { Grid } from './grid'
import { bulgeOf, continues, endingAt, runFrom } from './outline'
import type { Region } from './regions'
import { distance, type Vec3 } from './vector'

// All in metres.
const NARROWEST = 0.115
const WIDEST = 0.26
const CROWN_LOWEST = 0.05
const CROWN_HIGHEST = 0.17
const CHEST_DROPS = [0.24, 0.32, 0.4]
const CHEST_DEPTH = 0.45
const HEAD_SPACING = 0.27

const LEAST_BULGE = 0.03
/** Rows of a head that must agree, in metres of its height. */
const LEAST_SUPPORT = 0.03

export function findHeads(grid: Grid, ids: Int32Array, region: Region): Vec3[] {
  const { depthMm } = grid
  const { width, height, fx } = grid.camera

  /** Metres of the region's width in the row `drop` metres below a cell, or 0 where it is not beneath the cell. */
  function widthBelow(cell: number, drop: number, metresPerCell: number): number {
    const [i, j] = [cell % width, Math.floor(cell / width)]
    // Where the view ends at the shoulders, its last rows stand for the chest.
    const row = Math.min(j + Math.round(drop / metresPerCell), Math.floor(0.97 * height))
    const isBody = (column: number) =>
      ids[row * width + column] === region.id &&
      Math.abs(depthMm[row * width + column] - depthMm[cell]) < 1000 * CHEST_DEPTH
    const reach = Math.round(0.25 / metresPerCell)
    let count = 0
    for (let column = Math.max(0, i - reach); column <= Math.min(width - 1, i + reach); column++)
      if (isBody(column)) count++
    return isBody(i) ? count * metresPerCell : 0
  }

  /** The middle cell of the row that starts at `start`, if that row could cross a face. */
  function faceRowAt(start: number): number | undefined {
    const count = runFrom(grid, ids, start, 1) + 1
    const middle = start + (count >> 1)
    const metresPerCell = depthMm[middle] / 1000 / fx
    const across = count * metresPerCell
    if (count < 3 || across < NARROWEST || across > WIDEST) return undefined
    const rise = runFrom(grid, ids, middle, -width)
    if (rise * metresPerCell < CROWN_LOWEST || rise * metresPerCell > CROWN_HIGHEST) return undefined
    const sides = [endingAt(grid, start, -1), endingAt(grid, start + count - 1, 1)]
    const endings = [...sides, endingAt(grid, middle - rise * width, -width)]
    if (endings.filter((ending) => ending === 'clear').length < 2) return undefined
    if (bulgeOf(grid, start, count) < LEAST_BULGE) return undefined
    const chest = CHEST_DROPS.map((drop) => widthBelow(middle, drop, metresPerCell))
    return chest.filter((metres) => metres > Math.max(0.2, 1.2 * across)).length >= 2 ? middle : undefined
  }

  const heads: { centre: Vec3; support: number }[] = []
  for (const cell of region.cells) {
    if (cell % width && continues(grid, ids, cell - 1, cell)) continue
    const middle = faceRowAt(cell)
    if (middle === undefined) continue
    const centre = pointAt(grid, middle)
    const support = centre[2] / fx
    const known = heads.find((head) => distance(head.centre, centre) < HEAD_SPACING)
    if (known) known.support += support
    else heads.push({ centre, support })
  }
  return heads
    .filter(({ support }) => support >= LEAST_SUPPORT)
    .sort((a, b) => b.support - a.support)
    .map(({ centre }) => centre)
}
