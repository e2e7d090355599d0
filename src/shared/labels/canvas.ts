import type { DepthFrame } from '../depth/frame'
import { type Projection, pixelsPerMetre, projectFrame, type ScreenPoint, type ScreenPoints } from '../view/projection'

/** A point this little behind the nearest one at its place on the screen is still in sight. */
const IN_SIGHT_METRES = 0.05

/** Of the square that a point covers, in its widths. */
const CORNERS = [-0.5, 0.5].flatMap((across) => [-0.5, 0.5].map((down) => [across, down]))

/** A frame as one view shows it: what a tool works on. */
export class Canvas {
  readonly points: ScreenPoints
  /** The pixels whose points are shown. No tool touches any other. */
  readonly shown: Uint32Array
  readonly isShown: Uint8Array

  constructor(
    readonly frame: DepthFrame,
    readonly projection: Projection,
    /** As `colourFrame` gives them. */
    colours: Uint8ClampedArray,
    /** Where given, a surface ends where its person does. */
    readonly personMask?: Uint8Array,
  ) {
    this.points = projectFrame(frame, projection)
    this.isShown = new Uint8Array(frame.depthMm.length)
    const shown = new Uint32Array(frame.depthMm.length)
    let count = 0
    for (let pixel = 0; pixel < shown.length; pixel++) {
      if (!colours[4 * pixel + 3]) continue
      this.isShown[pixel] = 1
      shown[count++] = pixel
    }
    this.shown = shown.subarray(0, count)
  }

  /** How wide a pixel's point is on the screen. */
  sizeOf(pixel: number): number {
    const metres = this.frame.depthMm[pixel] / 1000 / this.frame.camera.fy
    return metres * pixelsPerMetre(this.projection, this.points.depth[pixel])
  }

  /** The point seen at a place on the screen or, failing that, the closest one within `reach` of it. */
  pixelAt([atX, atY]: ScreenPoint, reach = 0): number | undefined {
    const { x, y } = this.points
    let closest: number | undefined
    let least = Infinity
    for (const pixel of this.shown) {
      const squared = (x[pixel] - atX) ** 2 + (y[pixel] - atY) ** 2
      if (squared >= least) continue
      closest = pixel
      least = squared
    }
    if (closest === undefined || Math.sqrt(least) > Math.max(reach, this.sizeOf(closest))) return undefined
    return this.projection.perspective ? closest : this.frontmostAt(closest)
  }

  /** Those of `pixels` that no nearer point hides. */
  inSight(pixels: number[]): number[] {
    if (this.projection.perspective || !pixels.length) return pixels
    const { x, y, depth } = this.points
    const side = this.sizeOf(pixels[0])
    const cellAt = (atX: number, atY: number) => Math.floor(atX / side) * 2 ** 15 + Math.floor(atY / side)
    const nearest = new Map(pixels.map((pixel) => [cellAt(x[pixel], y[pixel]), depth[pixel]]))
    for (const pixel of this.shown) {
      for (const [across, down] of CORNERS) {
        const cell = cellAt(x[pixel] + across * side, y[pixel] + down * side)
        if (depth[pixel] < (nearest.get(cell) ?? -Infinity)) nearest.set(cell, depth[pixel])
      }
    }
    return pixels.filter((pixel) => depth[pixel] - (nearest.get(cellAt(x[pixel], y[pixel])) ?? 0) <= IN_SIGHT_METRES)
  }

  private frontmostAt(pixel: number): number {
    const { x, y, depth } = this.points
    const reach = 0.75 * this.sizeOf(pixel)
    let front = pixel
    for (const other of this.shown) {
      const covers = Math.abs(x[other] - x[pixel]) < reach && Math.abs(y[other] - y[pixel]) < reach
      if (covers && depth[other] < Math.min(depth[front], depth[pixel] - IN_SIGHT_METRES)) front = other
    }
    return front
  }
}
