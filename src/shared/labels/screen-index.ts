// Where a frame's points lie on the screen, so that a pointer move looks at those near it and not at all.
import type { DepthFrame } from '../depth/frame'
import { type Projection, projectFrame, type ScreenPoint, type ScreenPoints } from '../view/projection'

/** So many pixels in a row mostly lie together on the screen too, and share one bounding box. */
const RUN_PIXELS = 32

export class ScreenIndex {
  readonly points: ScreenPoints
  /** The pixel with the deepest reading, whose point is the widest. */
  readonly furthest: number
  /** Left, top, right and bottom of each run. */
  private readonly boxes: Float32Array

  constructor(
    readonly frame: DepthFrame,
    projection: Projection,
  ) {
    this.points = projectFrame(frame, projection)
    const [{ x, y }, { depthMm }] = [this.points, frame]
    this.boxes = new Float32Array(4 * Math.ceil(depthMm.length / RUN_PIXELS))
    let furthest = 0
    for (let start = 0; start < depthMm.length; start += RUN_PIXELS) {
      let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
      for (let pixel = start, end = Math.min(start + RUN_PIXELS, depthMm.length); pixel < end; pixel++) {
        if (!depthMm[pixel]) continue
        if (depthMm[pixel] > depthMm[furthest]) furthest = pixel
        if (x[pixel] < left) left = x[pixel]
        if (x[pixel] > right) right = x[pixel]
        if (y[pixel] < top) top = y[pixel]
        if (y[pixel] > bottom) bottom = y[pixel]
      }
      this.boxes.set([left, top, right, bottom], (4 * start) / RUN_PIXELS)
    }
    this.furthest = furthest
  }

  /** Visits, in order, every pixel whose point is within `reach` of the way between two places, and some others. */
  forEachNear(from: ScreenPoint, to: ScreenPoint, reach: number, visit: (pixel: number) => void): void {
    const { boxes } = this
    const [left, top] = [0, 1].map((axis) => Math.min(from[axis], to[axis]) - reach)
    const [right, bottom] = [0, 1].map((axis) => Math.max(from[axis], to[axis]) + reach)
    const pixels = this.frame.depthMm.length
    for (let start = 0, at = 0; start < pixels; start += RUN_PIXELS, at += 4) {
      if (boxes[at] > right || boxes[at + 1] > bottom || boxes[at + 2] < left || boxes[at + 3] < top) continue
      for (let pixel = start, end = Math.min(start + RUN_PIXELS, pixels); pixel < end; pixel++) visit(pixel)
    }
  }
}
