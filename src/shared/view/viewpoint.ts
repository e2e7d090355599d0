// Where a view looks, and how the user moves it.
import { type DepthFrame, pointAt } from '../depth/frame'
import { cross, distance, lerp, scale, type Vec3 } from '../depth/vector'
import { clamp, median } from '../numbers'
import { fromScreen, type Projection, pixelsPerMetre, type ScreenPoint, toScreen } from './projection'

export type ViewKind = 'cloud' | 'image'

export interface Viewport {
  kind: ViewKind
  width: number
  height: number
}

export interface Viewpoint {
  /** The point in the middle of the view, about which the cloud turns. */
  target: Vec3
  /** The view is just large enough to show this many metres across and up, at the target. */
  span: readonly [across: number, up: number]
  /** In radians. The depth image does not turn. */
  yaw: number
  pitch: number
}

export const DIRECTIONS = {
  front: { yaw: 0, pitch: 0 },
  side: { yaw: Math.PI / 2, pitch: 0 },
  top: { yaw: 0, pitch: Math.PI / 2 },
  /** A little from the side, which shows what the depth image cannot. */
  aslant: { yaw: 0.55, pitch: 0.17 },
} as const

const RADIANS_PER_PIXEL = 0.008
const [NARROWEST_METRES, WIDEST_METRES] = [0.1, 30]
const MARGIN = 1.16
/** Someone who crouches, or is half in view, still gets room to move. */
const SMALLEST_FRAMED_METRES = 0.9

export function projectionOf({ target, span, yaw, pitch }: Viewpoint, { kind, width, height }: Viewport): Projection {
  const zoom = Math.min(width / span[0], height / span[1])
  if (kind === 'image') {
    const centre = [width / 2 + zoom * target[0], height / 2 + zoom * target[1]] as const
    const axes = { origin: [0, 0, 0], right: [-1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1] } as const
    return { ...axes, centre, perspective: true, zoom: zoom * target[2] }
  }
  const forward: Vec3 = [Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)]
  const right: Vec3 = [-Math.cos(yaw), 0, Math.sin(yaw)]
  const up = cross(right, forward)
  return { origin: target, right, up, forward, centre: [width / 2, height / 2], perspective: false, zoom }
}

export const orbit = (viewpoint: Viewpoint, [dx, dy]: ScreenPoint): Viewpoint => ({
  ...viewpoint,
  yaw: viewpoint.yaw - dx * RADIANS_PER_PIXEL,
  pitch: clamp(viewpoint.pitch + dy * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2),
})

export function pan(viewpoint: Viewpoint, viewport: Viewport, [dx, dy]: ScreenPoint): Viewpoint {
  const projection = projectionOf(viewpoint, viewport)
  const [x, y, depth] = toScreen(projection, viewpoint.target)
  return { ...viewpoint, target: fromScreen(projection, [x - dx, y - dy], depth) }
}

/** Magnifies by `factor`, keeping what is at `about` in its place. */
export function zoomAbout(viewpoint: Viewpoint, viewport: Viewport, about: ScreenPoint, factor: number): Viewpoint {
  const [across, up] = viewpoint.span
  const shrink = clamp(up / factor, NARROWEST_METRES, WIDEST_METRES) / up
  const projection = projectionOf(viewpoint, viewport)
  const held = fromScreen(projection, about, toScreen(projection, viewpoint.target)[2])
  return { ...viewpoint, target: lerp(held, viewpoint.target, shrink), span: [across * shrink, up * shrink] }
}

export type Framing = Pick<Viewpoint, 'target' | 'span'>

const FRAMING_SAMPLES = 8000
/** What lies beyond this is the far end of a hall, where nobody is tracked. */
const FAR_METRES = 4.5
/** The share of points left out at each end, so that a few stray readings do not widen the view. */
const STRAY_SHARE = 0.001

/** Some of the points of `mask`, or of all readings without one: enough to frame them by. */
export function sampleOf(frame: DepthFrame, mask: Uint8Array | undefined): Vec3[] {
  const points: Vec3[] = []
  const stride = Math.ceil(frame.depthMm.length / FRAMING_SAMPLES) | 1
  for (let pixel = 0; pixel < frame.depthMm.length; pixel += stride) {
    if (frame.depthMm[pixel] && (!mask || mask[pixel])) points.push(pointAt(frame, pixel))
  }
  const furthest = Math.max(FAR_METRES, median(points.map(([, , z]) => z)))
  return mask ? points : points.filter(([, , z]) => z <= furthest)
}

export function framingOf(points: Vec3[], kind: ViewKind): Framing | undefined {
  if (!points.length) return undefined
  const [depth, deep] = middleAndExtent(points.map(([, , z]) => z))
  // In the image, what counts is where each point's ray crosses the target's depth.
  const seen = kind === 'image' ? points.map((point) => scale(point, depth / point[2])) : points
  const [x, wide] = middleAndExtent(seen.map(([x]) => x))
  const [y, tall] = middleAndExtent(seen.map(([, y]) => y))
  const roomy = (metres: number) => MARGIN * Math.max(metres, SMALLEST_FRAMED_METRES)
  return { target: [x, y, depth], span: [roomy(kind === 'image' ? wide : Math.hypot(wide, deep)), roomy(tall)] }
}

function middleAndExtent(values: number[]): [middle: number, extent: number] {
  const sorted = Float32Array.from(values).sort()
  const strays = Math.floor(STRAY_SHARE * sorted.length)
  const [low, high] = [sorted[strays], sorted[sorted.length - 1 - strays]]
  return [(low + high) / 2, high - low]
}

/** Whether a view can stay as it is although its subject is now at `next`. A view that keeps still is easier to read. */
export function stillFrames(viewpoint: Viewpoint, viewport: Viewport, next: Framing): boolean {
  const projection = projectionOf(viewpoint, viewport)
  const [x, y, depth] = toScreen(projection, next.target)
  const [across, up] = next.span.map((metres) => (metres / MARGIN) * pixelsPerMetre(projection, depth))
  const [spareX, spareY] = [viewport.width - across, viewport.height - up]
  const inside = Math.abs(2 * x - viewport.width) <= spareX && Math.abs(2 * y - viewport.height) <= spareY
  const largeEnough = across > viewport.width / 2 || up > viewport.height / 2
  return inside && largeEnough && distance(viewpoint.target, next.target) < 1
}
