// A body part is one piece. A patch that claims a part whose main piece lies elsewhere takes its next likeliest part.
import { PART_COUNT, Part } from '../body/parts'
import { type Rows, rowOf } from '../learn/rows'
import type { Cells } from './cells'

/** An arm in front can cut a part in two, but leaves the pieces no further apart than this. */
const WIDEST_CUT_CM = 20
/** What is no larger than this and cut off at all is a speck, unless something nearer does the cutting. */
const SPECK_CM2 = 64
const OCCLUDER_MM = 40
/** A head and whatever fits with it in a square this small is a close-up, where a shoulder can look like a leg. */
const CLOSE_UP_CM = 60
/** Flattens the scores that are left, so that confidence stays low where the first guess was wrong. */
const SECOND_GUESS_TRUST = 0.5
/** A patch's next part may be stray too. */
const ROUNDS = 5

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

/** The shortest step from a cell of `patch` to one of `main`. */
function gapBetween({ side, size, slots }: Cells, patch: Patch, main: Patch) {
  let nearest = { cm: Number.POSITIVE_INFINITY, cell: 0, across: 0, down: 0 }
  for (const cell of patch.cells) {
    for (const other of main.cells) {
      const across = (slots[other] % side) - (slots[cell] % side)
      const down = Math.floor(slots[other] / side) - Math.floor(slots[cell] / side)
      const cm = size * (Math.sqrt(across * across + down * down) - 1)
      if (cm < nearest.cm) nearest = { cm, cell, across, down }
    }
  }
  return nearest
}

function isAdrift(cells: Cells, patch: Patch, main: Patch): boolean {
  const { side, size, slots, cellAt, depthsMm } = cells
  const { cm, cell, across, down } = gapBetween(cells, patch, main)
  if (cm > WIDEST_CUT_CM) return true
  if (patch.cells.length * size ** 2 > SPECK_CM2) return false
  const between = cellAt[slots[cell] + Math.round(down / 2) * side + Math.round(across / 2)]
  return between >= 0 && depthsMm[between] > depthsMm[cell] - OCCLUDER_MM
}

function isCloseUp({ count, side, size, slots }: Cells, patches: Patch[]): boolean {
  if ((Math.floor(slots[count - 1] / side) - Math.floor(slots[0] / side)) * size > CLOSE_UP_CM) return false
  const columns = slots.slice(0, count).map((slot) => slot % side)
  const isNarrow = (Math.max(...columns) - Math.min(...columns)) * size <= CLOSE_UP_CM
  return isNarrow && patches.some(({ column }) => column + 1 === Part.Head)
}

/** Lowers, in `scores`, the claims of stray patches. */
export function sinkIslands(cells: Cells, scores: Rows): void {
  for (let round = 0; round < ROUNDS; round++) {
    const patches = findPatches(cells, scores).sort((a, b) => b.cells.length - a.cells.length)
    const hasNoLegs = isCloseUp(cells, patches)
    const strays = patches.filter((patch) => {
      if (hasNoLegs && patch.column + 1 >= Part.LeftUpperLeg) return true
      const main = patches.find(({ column }) => column === patch.column)
      return main && main !== patch && isAdrift(cells, patch, main)
    })
    if (!strays.length) return
    for (const { column, cells } of strays) {
      for (const cell of cells) {
        const row = rowOf(scores, cell).subarray(0, PART_COUNT)
        row[column] = Math.min(...row)
        row.set(row.map((score) => score * SECOND_GUESS_TRUST))
      }
    }
  }
}
