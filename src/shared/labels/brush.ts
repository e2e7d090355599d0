// A brush stroke. It covers the whole way between pointer samples, and holds to the surface that it began on.
import { clamp } from '../numbers'
import { pixelsPerMetre, type ScreenPoint } from '../view/projection'
import type { Canvas } from './canvas'
import { Flood } from './surface'

export interface Brush {
  /** On the screen. */
  radius: number
  /** Paint every point under the brush, whatever surface it lies on. */
  through: boolean
}

/** Even a small brush reaches this far in depth, so that it covers a rough or slanting surface. */
const LEAST_DEPTH_REACH_METRES = 0.07
/** Steps between neighbouring pixels run along rows and columns, so a slanting way takes this many more. */
const DETOUR = Math.SQRT2

/** A surface has more pixels than this within this many steps; anything less is a speck of noise. */
const [SPECK_PIXELS, SPECK_STEPS] = [12, 5]
const [TOUCHED, INNER] = [1, 2]

export class Stroke {
  private readonly touched: Uint8Array
  private readonly list: Uint32Array
  private count = 0
  private readonly flood: Flood
  /** The point of the stroke's surface that is closest to the pointer. */
  private anchor?: number

  constructor(
    private readonly canvas: Canvas,
    private readonly brush: Brush,
    private at: ScreenPoint,
  ) {
    this.touched = new Uint8Array(canvas.isShown.length)
    this.list = new Uint32Array(canvas.isShown.length)
    this.flood = new Flood(canvas.frame, canvas.personMask)
    this.moveTo(at)
  }

  /** Every pixel that the stroke has touched, once. */
  get pixels(): Uint32Array {
    return this.list.subarray(0, this.count)
  }

  moveTo(to: ScreenPoint): void {
    const from = this.at
    this.at = to
    if (this.brush.through) {
      const covers = this.sweep(from, to)
      this.canvas.forEachNear(from, to, this.brush.radius, (pixel) => covers(pixel) && this.touch(pixel))
      return
    }
    const dabs = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / this.brush.radius))
    const along = (dab: number): ScreenPoint => [
      from[0] + ((to[0] - from[0]) * dab) / dabs,
      from[1] + ((to[1] - from[1]) * dab) / dabs,
    ]
    for (let dab = 1; dab <= dabs; dab++) this.dab(along(dab - 1), along(dab))
  }

  private dab(from: ScreenPoint, to: ScreenPoint): void {
    const { canvas, brush } = this
    const { x, y, depth } = canvas.points
    this.anchor ??= this.foothold(to)
    if (this.anchor === undefined) return
    const covers = this.sweep(from, to)
    const seed = covers(this.anchor) ? this.anchor : this.wayBack(this.anchor, covers)
    if (seed === undefined) return

    // Bounding the way over the surface keeps a wide brush on a hand from reaching the chest by way of the arm.
    const reach = brush.radius + Math.hypot(to[0] - x[seed], to[1] - y[seed])
    const foreshortening = Math.max(Math.abs(canvas.projection.forward[2]), Math.SQRT1_2)
    const steps = Math.ceil((DETOUR * reach) / (foreshortening * canvas.sizeOf(seed))) + 1
    const depthReach = Math.max(reach / pixelsPerMetre(canvas.projection, depth[seed]), LEAST_DEPTH_REACH_METRES)
    const allows = (pixel: number) =>
      canvas.isShown[pixel] === 1 && Math.abs(depth[pixel] - depth[seed]) <= depthReach && covers(pixel)
    const { all, inner } = this.flood.spread(seed, allows, steps)
    for (const pixel of all) this.touch(pixel)

    let least = Infinity
    for (const pixel of inner) {
      this.touched[pixel] = INNER
      const squared = (x[pixel] - to[0]) ** 2 + (y[pixel] - to[1]) ** 2
      if (squared >= least) continue
      this.anchor = pixel
      least = squared
    }
  }

  /** The point that a stroke begins on. A stray reading is painted, but the stroke does not hold to it. */
  private foothold(at: ScreenPoint): number | undefined {
    const { canvas } = this
    const isShown = (pixel: number) => canvas.isShown[pixel] === 1
    const isOnSurface = (pixel: number) => this.flood.spread(pixel, isShown, SPECK_STEPS).inner.length > SPECK_PIXELS
    const pixel = canvas.pixelAt(at, this.brush.radius)
    if (pixel === undefined || isOnSurface(pixel)) return pixel
    this.touch(pixel)
    const { x, y } = canvas.points
    const away = (other: number) => Math.hypot(x[other] - at[0], y[other] - at[1])
    return canvas.shown
      .filter(this.sweep(at, at))
      .sort((a, b) => away(a) - away(b))
      .find(isOnSurface)
  }

  /** Where a pointer that left its surface meets it again: on what the stroke has painted, or close to where it left. */
  private wayBack(anchor: number, covers: (pixel: number) => boolean): number | undefined {
    const steps = Math.ceil((2 * this.brush.radius) / this.canvas.sizeOf(anchor)) + 2
    return (
      this.pixels.findLast((pixel) => this.touched[pixel] === INNER && covers(pixel)) ??
      this.flood.spread(anchor, (pixel) => this.canvas.isShown[pixel] === 1, steps).inner.find(covers)
    )
  }

  /** Whether the brush passes over a pixel's point on its way. */
  private sweep([fromX, fromY]: ScreenPoint, [toX, toY]: ScreenPoint): (pixel: number) => boolean {
    const { x, y } = this.canvas.points
    const [dx, dy] = [toX - fromX, toY - fromY]
    const perLength = 1 / (dx * dx + dy * dy || 1)
    // The smallest brush still covers the point that it is on.
    const radius = Math.max(this.brush.radius, this.anchor === undefined ? 0 : 0.71 * this.canvas.sizeOf(this.anchor))
    const [middleY, halfHeight] = [fromY + dy / 2, Math.abs(dy) / 2 + radius]
    return (pixel) => {
      if (Math.abs(y[pixel] - middleY) > halfHeight) return false
      const offsetX = x[pixel] - fromX
      const offsetY = y[pixel] - fromY
      const share = clamp((offsetX * dx + offsetY * dy) * perLength, 0, 1)
      return (offsetX - share * dx) ** 2 + (offsetY - share * dy) ** 2 <= radius * radius
    }
  }

  private touch(pixel: number): void {
    if (this.touched[pixel]) return
    this.touched[pixel] = TOUCHED
    this.list[this.count++] = pixel
  }
}
