// From camera space to the screen and back, for both views. Neither is ever a mirror image, whatever the sensor
// stores: a person who faces the sensor has their left hand on the screen's right, as in life.
import { signedFx } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'
import { add, dot, scale, subtract, type Vec3 } from '../depth/vector'

export type ScreenPoint = readonly [x: number, y: number]

export interface Projection {
  origin: Vec3
  right: Vec3
  up: Vec3
  forward: Vec3
  /** Where `origin` falls on the screen. */
  centre: ScreenPoint
  /** The depth image is seen in perspective, and the cloud without. */
  perspective: boolean
  /** Screen pixels for each metre; in perspective, at one metre away. */
  zoom: number
}

/** Screen x and y, and the metres along the line of sight. */
export function toScreen({ origin, right, up, forward, centre, perspective, zoom }: Projection, point: Vec3): Vec3 {
  const offset = subtract(point, origin)
  const depth = dot(offset, forward)
  const size = perspective ? zoom / depth : zoom
  return [centre[0] + size * dot(offset, right), centre[1] - size * dot(offset, up), depth]
}

export function fromScreen(projection: Projection, [x, y]: ScreenPoint, depth: number): Vec3 {
  const { origin, right, up, forward, centre } = projection
  const size = pixelsPerMetre(projection, depth)
  const across = add(scale(right, (x - centre[0]) / size), scale(up, (centre[1] - y) / size))
  return add(add(origin, across), scale(forward, depth))
}

export const pixelsPerMetre = ({ perspective, zoom }: Projection, depth: number): number =>
  perspective ? zoom / depth : zoom

/** `toScreen` of each pixel of a frame. Pixels with no reading hold 0. */
export interface ScreenPoints {
  x: Float32Array
  y: Float32Array
  depth: Float32Array
}

export function projectFrame({ camera, depthMm }: DepthFrame, projection: Projection): ScreenPoints {
  const { origin, centre, perspective, zoom } = projection
  const [[rightX, rightY, rightZ], [upX, upY, upZ]] = [projection.right, projection.up]
  const [forwardX, forwardY, forwardZ] = projection.forward
  const [x, y, depth] = [0, 1, 2].map(() => new Float32Array(depthMm.length))
  const perColumn = 1 / signedFx(camera)
  for (let v = 0, pixel = 0; v < camera.height; v++) {
    const rayY = (camera.cy - v) / camera.fy
    for (let u = 0; u < camera.width; u++, pixel++) {
      const z = depthMm[pixel] * 0.001
      if (!z) continue
      const dx = (u - camera.cx) * perColumn * z - origin[0]
      const dy = rayY * z - origin[1]
      const dz = z - origin[2]
      const away = dx * forwardX + dy * forwardY + dz * forwardZ
      const size = perspective ? zoom / away : zoom
      x[pixel] = centre[0] + size * (dx * rightX + dy * rightY + dz * rightZ)
      y[pixel] = centre[1] - size * (dx * upX + dy * upY + dz * upZ)
      depth[pixel] = away
    }
  }
  return { x, y, depth }
}
