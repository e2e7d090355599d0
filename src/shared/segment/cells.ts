// The squares of the grid that hold some of the person. Parts are scored a cell at a time, not a point at a time.
import type { KernelMemory } from '../kernel'
import { range } from '../numbers'
import { FAR_MM, GRID_CENTRE, GRID_SIDE, type Grid, REACH } from './grid'

/** A square map of slots with an empty border, some of which hold a cell. */
export class CellMap {
  count = 0
  /** By slot, the cell there or −1. */
  readonly cellAt: Int32Array
  /** By cell, its slot. */
  readonly slots: Int32Array
  private readonly placeOf: Int32Array

  constructor(
    memory: KernelMemory,
    readonly side: number,
  ) {
    this.cellAt = memory.array(Int32Array, side ** 2).fill(-1)
    this.slots = memory.array(Int32Array, side ** 2)
    this.placeOf = memory.array(Int32Array, side ** 2)
  }

  /** By cell, the place on the grid that stands for it. */
  get places(): Int32Array {
    return this.placeOf.subarray(0, this.count)
  }

  clear(): void {
    while (this.count) this.cellAt[this.slots[--this.count]] = -1
  }

  add(slot: number, place: number): void {
    this.cellAt[slot] = this.count
    this.slots[this.count] = slot
    this.placeOf[this.count++] = place
  }
}

const FIRST_POINT = GRID_CENTRE - REACH

export class Cells extends CellMap {
  readonly depthsMm: Float32Array
  /** Steps from a cell's first place to each of its places, the most central first. */
  private readonly searchOrder: number[]

  /** `size` is in grid points. */
  constructor(
    memory: KernelMemory,
    readonly size: number,
  ) {
    super(memory, Math.ceil((2 * REACH) / size) + 2)
    this.depthsMm = memory.array(Float32Array, this.side ** 2)
    const fromMiddle = (index: number) =>
      Math.hypot((index % size) - (size - 1) / 2, Math.floor(index / size) - (size - 1) / 2)
    this.searchOrder = range(size ** 2)
      .sort((a, b) => fromMiddle(a) - fromMiddle(b))
      .map((index) => Math.floor(index / size) * GRID_SIDE + (index % size))
  }

  /** A column or row of the grid as a column or row of slots, whose middles are whole numbers. */
  slotCoordinate(point: number): number {
    return 1 + (point - FIRST_POINT - (this.size - 1) / 2) / this.size
  }

  cover({ box, depthMm }: Grid): void {
    this.clear()
    const { size, searchOrder } = this
    const [left, top, right, bottom] = [box.left, box.top, box.right - 1, box.bottom - 1].map((point) =>
      Math.floor((point - FIRST_POINT) / size),
    )
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const first = (FIRST_POINT + row * size) * GRID_SIDE + FIRST_POINT + column * size
        let tried = 0
        while (tried < searchOrder.length && depthMm[first + searchOrder[tried]] === FAR_MM) tried++
        if (tried === searchOrder.length) continue
        this.depthsMm[this.count] = depthMm[first + searchOrder[tried]]
        this.add((row + 1) * this.side + column + 1, first + searchOrder[tried])
      }
    }
  }
}
