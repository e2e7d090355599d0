// From scores at cells to parts at pixels, and from labels at points back to the cells.
import blendBytes from '../../../native/kernels/built/blend'
import type { Algebra } from '../learn/algebra'
import type { Rows } from '../learn/rows'
import type { Cells } from './cells'
import type { Figure } from './figure'
import { GRID_CENTRE, GRID_SIDE, type Grid, pixelMapping } from './grid'

/** A row of scores: a column for each part, then padding. */
export const SCORE_WIDTH = 16

export interface Segmentation {
  /** For each pixel, a part id; 0 off every person. */
  labels: Uint8Array
  /** For each pixel, the chance that its part is right, from 0 to 255. */
  confidence: Uint8Array
}

const blendModule = new WebAssembly.Module(blendBytes)

export class Blender {
  private readonly kernel: Record<
    'useCells' | 'findCertainCells' | 'scoresToChances' | 'labelRow' | 'addLossSlopes',
    (...values: number[]) => void
  >

  constructor(
    private readonly algebra: Algebra,
    private readonly cells: Cells,
  ) {
    this.kernel = algebra.load(blendModule)
  }

  /** The softmax of each row. */
  chances(scores: Rows): Rows {
    const chances = this.algebra.zeros(scores.count, SCORE_WIDTH)
    this.kernel.scoresToChances(scores.values.byteOffset, scores.count, chances.values.byteOffset)
    return chances
  }

  /** Labels the person's pixels in `result`, and leaves the others as they are. */
  paint(scores: Rows, { frame: { camera, depthMm }, mask, person }: Figure, result: Segmentation): void {
    const { algebra, cells } = this
    const { left, top, right, bottom } = person.box
    const [first, end] = [top * camera.width, bottom * camera.width]
    const depths = algebra.copy(Uint16Array, depthMm.subarray(first, end))
    const [owners, labels, confidence] = [mask, result.labels, result.confidence].map((pixels) =>
      algebra.copy(Uint8Array, pixels.subarray(first, end)),
    )
    const { u0, v0, uPerPoint, vPerPoint } = pixelMapping(camera, person)
    const x = cells.slotCoordinate(GRID_CENTRE + (left - u0) / uPerPoint)
    const run = Math.max(1, Math.floor(Math.abs(uPerPoint)))
    const centreMm = Math.round(person.centre[2] * 1000)
    this.use(scores)
    this.kernel.findCertainCells(algebra.uninitialised(Uint8Array, cells.count).byteOffset)
    for (let v = top; v < bottom; v++) {
      const at = (v - top) * camera.width + left
      const rowOfRun = (v - top) % run
      const y = cells.slotCoordinate(GRID_CENTRE + (v - rowOfRun + (run - 1) / 2 - v0) / vPerPoint)
      this.kernel.labelRow(
        right - left,
        depths.byteOffset + 2 * at,
        owners.byteOffset + at,
        person.id,
        centreMm,
        x,
        1 / (uPerPoint * cells.size),
        y,
        run,
        rowOfRun ? camera.width : 0,
        labels.byteOffset + at,
        confidence.byteOffset + at,
      )
    }
    result.labels.set(labels, first)
    result.confidence.set(confidence, first)
  }

  /** The gradient, at the cells' scores, of the mean cross-entropy over the grid's labels at `places`. */
  lossSlopes(scores: Rows, grid: Grid, places: Int32Array): Rows {
    const slopes = this.algebra.zeros(scores.count, SCORE_WIDTH)
    this.use(scores)
    this.kernel.addLossSlopes(
      places.byteOffset,
      places.length,
      grid.depthMm.byteOffset,
      grid.labels.byteOffset,
      GRID_SIDE,
      1 / this.cells.size,
      this.cells.slotCoordinate(0),
      1 / places.length,
      slopes.values.byteOffset,
    )
    return slopes
  }

  private use(scores: Rows): void {
    const { cellAt, side, count, slots, depthsMm } = this.cells
    this.kernel.useCells(
      cellAt.byteOffset,
      side,
      count,
      slots.byteOffset,
      depthsMm.byteOffset,
      scores.values.byteOffset,
    )
  }
}
