// Nearest points on a surface that faces the sensor, by buckets in x and y.
import type { Vec3 } from '../depth/vector'

const CELL_METRES = 0.02
/** Cells wrap round after this many, so the grid needs no bounds. */
const SIDE = 128
const WRAP = SIDE - 1

const cellOf = (metres: number) => Math.floor(metres / CELL_METRES)

export class PointGrid {
  private readonly firstInCell = new Int32Array(SIDE * SIDE)
  private readonly next: Int32Array

  /** `kinds` holds a set of bits for each point, by which a search can prefer some. */
  constructor(
    private readonly points: Float32Array,
    private readonly kinds: Uint16Array = new Uint16Array(points.length / 3),
  ) {
    this.next = new Int32Array(kinds.length)
    this.update()
  }

  /** To be called when the points have moved. */
  update(): void {
    const { points, firstInCell, next } = this
    firstInCell.fill(-1)
    for (let index = 0; index < next.length; index++) {
      const cell = (cellOf(points[3 * index + 1]) & WRAP) * SIDE + (cellOf(points[3 * index]) & WRAP)
      next[index] = firstInCell[cell]
      firstInCell[cell] = index
    }
  }

  /** The cheapest point within `reach`, or −1. A point costs its distance, plus `penalty` if it is not of `kind`. */
  nearest([x, y, z]: Vec3, reach: number, kind = 0, penalty = 0): number {
    const { points, kinds, firstInCell, next } = this
    const column = cellOf(x)
    const row = cellOf(y)
    let best = -1
    let cost = reach
    for (let ring = 0; (ring - 1) * CELL_METRES < cost; ring++) {
      for (let down = -ring; down <= ring; down++) {
        const stride = Math.abs(down) === ring ? 1 : 2 * ring
        for (let across = -ring; across <= ring; across += stride) {
          const cell = ((row + down) & WRAP) * SIDE + ((column + across) & WRAP)
          for (let index = firstInCell[cell]; index >= 0; index = next[index]) {
            const dx = points[3 * index] - x
            const dy = points[3 * index + 1] - y
            const dz = points[3 * index + 2] - z
            const square = dx * dx + dy * dy + dz * dz
            if (square >= cost * cost) continue
            const own = Math.sqrt(square) + (kinds[index] & kind ? 0 : penalty)
            if (own >= cost) continue
            cost = own
            best = index
          }
        }
      }
    }
    return best
  }
}
