import bytes from '../../../../native/kernels/built/conditions'
import { KernelMemory } from '../../kernel'
import { BIN_COUNT, type BinnedRows, edgeOf } from './bins'
import { emptyRowSet, type RowSet } from './row-set'
import type { Condition } from './rules'

/** A condition on binned features, packed as (column × bins + edge) × 2 + above. */
export type Cut = number

/** A feature that rules may use, and the edges, in rising order, at which they may cut it. */
export interface Column {
  feature: number
  edges: readonly number[]
}

interface Kernel {
  bestCondition(...addressesAndCounts: number[]): Cut
}

let kernelModule: WebAssembly.Module | undefined
const LANES = 4

/** Finds and applies conditions on a sample of the rows and features. Its row sets count places in that sample. */
export class ConditionSearch {
  readonly labels: Int32Array
  private readonly binCount: number
  private readonly words: number
  /** For each feature and edge, the rows at or below it. */
  private readonly atMost: Int32Array
  private readonly search: (rows: RowSet, positives: RowSet) => Cut

  constructor(
    private readonly data: BinnedRows,
    rows: readonly number[],
    private readonly columns: readonly Column[],
  ) {
    this.binCount = columns[0].edges.length + 1
    const groups = Math.ceil(columns.length / LANES)
    const scratchLength = 8 + 2 * groups * LANES * this.binCount
    const memory = new KernelMemory((rows.length * (groups * LANES + 9) + 4 * scratchLength) / 2 ** 20)
    const cells = memory.array(Uint8Array, rows.length * groups * LANES)
    this.labels = new Int32Array(rows.map((row) => data.labels[row]))
    this.words = emptyRowSet(rows.length).length
    this.atMost = new Int32Array(columns.length * this.binCount * this.words)
    this.index(rows, cells, groups * LANES)

    const logs = memory.array(Int32Array, 2 * (rows.length + 1))
    const logValues = new Float64Array(logs.buffer, logs.byteOffset, rows.length + 1)
    for (let count = 0; count <= rows.length; count++) logValues[count] = Math.log2(count + 1)
    const [set, hits, scratch] = [this.words, this.words, scratchLength].map((size) => memory.array(Int32Array, size))
    kernelModule ??= new WebAssembly.Module(bytes)
    const { bestCondition } = memory.load<Kernel>(kernelModule)
    const [cellsAt, setAt, hitsAt, logsAt, scratchAt] = [cells, set, hits, logs, scratch].map(
      (array) => array.byteOffset,
    )
    this.search = (covered, positives) => {
      set.set(covered)
      hits.set(positives)
      return bestCondition(cellsAt, groups, this.binCount, setAt, hitsAt, this.words, logsAt, scratchAt)
    }
  }

  private index(rows: readonly number[], cells: Uint8Array, cellsPerRow: number): void {
    const { binCount, words, atMost } = this
    const { bins, labels } = this.data
    this.columns.forEach(({ feature, edges }, column) => {
      const merged = new Uint8Array(BIN_COUNT)
      for (let edge = 0; edge < edges.length; edge++) merged.fill(edge + 1, edges[edge] + 1)
      const start = column * binCount * words
      for (let place = 0; place < rows.length; place++) {
        const bin = merged[bins[feature * labels.length + rows[place]]]
        cells[place * cellsPerRow + column] = bin
        atMost[start + bin * words + (place >> 5)] |= 1 << place
      }
      for (let at = start + words; at < start + binCount * words; at++) atMost[at] |= atMost[at - words]
    })
  }

  /** How many different conditions there are. */
  get cutCount(): number {
    return 2 * this.binCount * this.columns.length
  }

  /** The cut of greatest FOIL gain on `rows`, if any gains. */
  bestCut(rows: RowSet, positives: RowSet): Cut | undefined {
    const cut = this.search(rows, positives)
    return cut < 0 ? undefined : cut
  }

  /** Removes from `rows` those that fail the cut. */
  narrow(rows: RowSet, cut: Cut): void {
    const [start, flip] = [(cut >> 1) * this.words, -(cut & 1)]
    for (let word = 0; word < rows.length; word++) rows[word] &= this.atMost[start + word] ^ flip
  }

  /** Those of `rows` that pass every cut. */
  covered(rows: RowSet, cuts: readonly Cut[]): RowSet {
    const covered = rows.slice()
    for (const cut of cuts) this.narrow(covered, cut)
    return covered
  }

  conditionOf(cut: Cut): Condition {
    const { feature, edges } = this.columns[Math.floor(cut / 2 / this.binCount)]
    const edge = edges[(cut >> 1) % this.binCount]
    return { feature, above: (cut & 1) === 1, threshold: edgeOf(this.data.scales[feature], edge) }
  }
}
