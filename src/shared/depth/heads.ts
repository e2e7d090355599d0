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

/** Hair leaves holes up to this wide. */
const HOLE_CELLS = 2
const LEAST_BULGE = 0.03
const NECK_DROPS = [0.06, 0.09, 0.12, 0.15, 0.18, 0.21]
/** Rows of a head that must agree, in metres of its height. */
const LEAST_SUPPORT = 0.03

export interface Head {
  centre: Vec3
  /** It bulges and sits on a neck, which the corners of furniture seldom do. Hair or a hood can hide both. */
  clear: boolean
}

/** The clearest first. */
export function findHeads(grid: Grid, ids: Int32Array, region: Region): Head[] {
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

  function riseToCrown(middle: number): number {
    const highest = (1000 * CROWN_HIGHEST * fx) / depthMm[middle]
    let rise = 0
    for (let steps = 1; steps - rise <= HOLE_CELLS + 1 && rise <= highest; steps++) {
      const cell = middle - steps * width
      if (continues(grid, ids, middle - rise * width, cell)) rise = steps
      else if (depthMm[cell]) break
    }
    return rise
  }

  function hasNeck(middle: number, faceCells: number, metresPerCell: number): boolean {
    return NECK_DROPS.some((drop) => {
      const cell = middle + Math.round(drop / metresPerCell) * width
      const cells = runFrom(grid, ids, cell, -1) + 1 + runFrom(grid, ids, cell, 1)
      return ids[cell] === region.id && cells < 0.9 * faceCells && cells * metresPerCell > 0.06
    })
  }

  /** The head that the row from `start` crosses, if it could cross one. */
  function headAt(start: number): Head | undefined {
    const count = runFrom(grid, ids, start, 1) + 1
    const middle = start + (count >> 1)
    const metresPerCell = depthMm[middle] / 1000 / fx
    const across = count * metresPerCell
    if (count < 3 || across < NARROWEST || across > WIDEST) return undefined
    const rise = riseToCrown(middle)
    if (rise * metresPerCell < CROWN_LOWEST || rise * metresPerCell > CROWN_HIGHEST) return undefined
    const sides = [endingAt(grid, start, -1, HOLE_CELLS), endingAt(grid, start + count - 1, 1, HOLE_CELLS)]
    const endings = [...sides, endingAt(grid, middle - rise * width, -width, HOLE_CELLS)]
    if (endings.filter((ending) => ending === 'clear').length < 2) return undefined
    const chest = CHEST_DROPS.map((drop) => widthBelow(middle, drop, metresPerCell))
    if (chest.filter((metres) => metres > Math.max(0.2, 1.2 * across)).length < 2) return undefined
    const clear =
      sides.every((ending) => ending === 'clear') &&
      bulgeOf(grid, start, count) > LEAST_BULGE &&
      hasNeck(middle, count, metresPerCell)
    return { centre: pointAt(grid, middle), clear }
  }

  const heads: (Head & { support: number })[] = []
  for (const cell of region.cells) {
    const head = cell % width && continues(grid, ids, cell - 1, cell) ? undefined : headAt(cell)
    if (!head) continue
    const support = head.centre[2] / fx
    const known = heads.find(({ centre }) => distance(centre, head.centre) < HEAD_SPACING)
    if (known) Object.assign(known, { support: known.support + support, clear: known.clear || head.clear })
    else heads.push({ ...head, support })
  }
  return heads
    .filter(({ support, clear }) => clear || support >= LEAST_SUPPORT)
    .sort((a, b) => Number(b.clear) - Number(a.clear) || b.support - a.support)
}
