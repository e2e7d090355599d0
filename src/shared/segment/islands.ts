// A body part is one piece. A patch that claims a part whose main piece lies elsewhere takes its next likeliest part.
import { PART_COUNT } from '../body/parts'
import { type Rows, rowOf } from '../learn/rows'
import { argmax } from '../numbers'
import type { Cells } from './cells'

/** An arm in front can cut a part in two, but leaves the pieces no further apart than this. */
const WIDEST_CUT_CM = 20
/** What is no larger than this and cut off at all is a speck, unless something nearer does the cutting. */
const SPECK_CM2 = 64
const OCCLUDER_MM = 40
/** A patch's next part may be stray too. */
const ROUNDS = 3

interface Patch {
  column: number
  cells: number[]
}

function findPatches({ count, side, slots, cellAt }: Cells, scores: Rows): Patch[] {
  const columns = new Int8Array(count)
  for (let cell = 0; cell < count; cell++) {
    const first = cell * scores.width
    for (let column = 1; column < PART_COUNT; column++) {
      if (scores.values[first + column] > scores.values[first + columns[cell]]) columns[cell] = column
    }
  }
  const steps = [-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1]
  const patches: Patch[] = []
  for (let seed = 0; seed < count; seed++) {
    const column = columns[seed]
    if (column < 0) continue
    const cells = [seed]
    columns[seed] = -1
    for (const cell of cells) {
      for (const step of steps) {
        const neighbour = cellAt[slots[cell] + step]
        if (neighbour < 0 || columns[neighbour] !== column) continue
        columns[neighbour] = -1
        cells.push(neighbour)
      }
    }
    patches.push({ column, cells })
  }
  return patches
}

function isStray({ side, size, slots, cellAt, depthsMm }: Cells, patch: Patch, main: Patch): boolean {
  let nearest = { cm: Number.POSITIVE_INFINITY, cell: 0, across: 0, down: 0 }
  for (const cell of patch.cells) {
    for (const other of main.cells) {
      const across = (slots[other] % side) - (slots[cell] % side)
      const down = Math.floor(slots[other] / side) - Math.floor(slots[cell] / side)
      const cm = size * Math.sqrt(across * across + down * down)
      if (cm < nearest.cm) nearest = { cm, cell, across, down }
    }
  }
  if (nearest.cm > WIDEST_CUT_CM + size) return true
  if (patch.cells.length * size ** 2 > SPECK_CM2) return false
  const between = cellAt[slots[nearest.cell] + Math.round(nearest.down / 2) * side + Math.round(nearest.across / 2)]
  return between >= 0 && depthsMm[between] > depthsMm[nearest.cell] - OCCLUDER_MM
}

/** Lowers, in `scores`, the claims of stray patches. */
export function sinkIslands(cells: Cells, scores: Rows): void {
  for (let round = 0; round < ROUNDS; round++) {
    const patches = findPatches(cells, scores).sort((a, b) => b.cells.length - a.cells.length)
    const strays = patches.filter((patch) => {
      const main = patches.find(({ column }) => column === patch.column)
      return main && main !== patch && isStray(cells, patch, main)
    })
    if (!strays.length) return
    for (const { column, cells } of strays) {
      for (const cell of cells) {
        // Just under the runner-up, so that the confidence there stays low.
        const row = rowOf(scores, cell).subarray(0, PART_COUNT)
        row[column] = Number.NEGATIVE_INFINITY
        row[column] = row[argmax(row)] - 1
      }
    }
  }
}
