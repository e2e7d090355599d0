import type { DepthFrame } from '../depth/frame'
import { type Projection, pixelsPerMetre, type ScreenPoint, type ScreenPoints } from '../view/projection'
import { ScreenIndex } from './screen-index'

/** A point this little behind the nearest one at its place on the screen is still in sight. */
const IN_SIGHT_METRES = 0.05

/** Of the square that a point covers, in its widths. */
const CORNERS = [-0.5, 0.5].flatMap((across) => [-0.5, 0.5].map((down) => [across, down]))

/** Each stroke changes which points are shown, but not where they are. */
const indexes = new WeakMap<Projection, ScreenIndex>()

/** A frame as one view shows it: what a tool works on. */
export class Canvas {
  readonly points: ScreenPoints
  /** The pixels whose points are shown. No tool touches any other. */
  readonly shown: Uint32Array
  readonly isShown: Uint8Array
  private readonly index: ScreenIndex

  constructor(
    readonly frame: DepthFrame,
    readonly projection: Projection,
    /** As `colourFrame` gives them. */
    colours: Uint8ClampedArray,
    /** Where given, a surface ends where its person does. */
    readonly personMask?: Uint8Array,
  ) {
    const known = indexes.get(projection)
    this.index = known?.frame === frame ? known : new ScreenIndex(frame, projection)
    indexes.set(projection, this.index)
    this.points = this.index.points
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

  /** Visits every shown pixel whose point comes within `reach`, or a point's width, of a way, and some others. */
  forEachNear(from: ScreenPoint, to: ScreenPoint, reach: number, visit: (pixel: number) => void): void {
    const { index, isShown } = this
    index.forEachNear(from, to, Math.max(reach, this.sizeOf(index.furthest)), (pixel) => isShown[pixel] && visit(pixel))
  }

  /** The point seen at a place on the screen or, failing that, the closest one within `reach` of it. */
  pixelAt(at: ScreenPoint, reach = 0): number | undefined {
    const { x, y } = this.points
    let closest: number | undefined
    let least = Infinity
    this.forEachNear(at, at, reach, (pixel) => {
      const squared = (x[pixel] - at[0]) ** 2 + (y[pixel] - at[1]) ** 2
      if (squared >= least) return
      closest = pixel
      least = squared
    })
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
    const [atX, atY, reach] = [x[pixel], y[pixel], 0.75 * this.sizeOf(pixel)]
    let [front, nearest] = [pixel, depth[pixel] - IN_SIGHT_METRES]
    this.forEachNear([atX, atY], [atX, atY], reach, (other) => {
      if (Math.abs(y[other] - atY) >= reach || Math.abs(x[other] - atX) >= reach || depth[other] >= nearest) return
      front = other
      nearest = depth[other]
    })
    return front
  }
}
