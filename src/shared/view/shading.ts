// Light on the surface that a depth image sees, so that the body's shape shows through flat label colours.
import { signedFx } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'

/** Slopes are taken over about this much to either side, which hides the sensor's depth steps. */
const SLOPE_REACH_METRES = 0.03
const LONGEST_REACH_PIXELS = 6
/** A neighbour further off than this is another surface, and gives no slope. */
const SURFACE_GAP_MM = 70
const AMBIENT = 0.42
/** What is left of the light just behind the outline of something nearer. */
const OUTLINE_SHADOW = 0.6
/** Towards the light, in camera space: above the sensor and to its left. */
const [LIGHT_X, LIGHT_Y, LIGHT_Z] = [0.3, 0.42, -0.856]

const shadings = new WeakMap<Uint16Array, Uint8Array>()

/** How bright each pixel is, up to 255, and 0 where there is no reading. It is worked out once for each depth image. */
export function shadingOf(frame: DepthFrame): Uint8Array {
  const shading = shadings.get(frame.depthMm) ?? shade(frame)
  shadings.set(frame.depthMm, shading)
  return shading
}

function shade({ camera, depthMm }: DepthFrame): Uint8Array {
  const { width, height } = camera
  const [fx, fy] = [signedFx(camera), camera.fy]
  const reachAtOneMm = SLOPE_REACH_METRES * 1000 * fy
  const shading = new Uint8Array(depthMm.length)
  for (let v = 0, pixel = 0; v < height; v++) {
    for (let u = 0; u < width; u++, pixel++) {
      const z = depthMm[pixel]
      if (!z) continue
      const perMm = 1 / z
      const reach = Math.min((reachAtOneMm * perMm + 1) | 0, LONGEST_REACH_PIXELS)
      const left = u >= reach ? depthMm[pixel - reach] : 0
      const right = u + reach < width ? depthMm[pixel + reach] : 0
      const above = v >= reach ? depthMm[pixel - reach * width] : 0
      const below = v + reach < height ? depthMm[pixel + reach * width] : 0
      const slopeX = (rise(left, z, right) * fx * perMm) / reach
      const slopeY = (rise(below, z, above) * fy * perMm) / reach
      const facing = (slopeX * LIGHT_X + slopeY * LIGHT_Y - LIGHT_Z) / Math.sqrt(slopeX ** 2 + slopeY ** 2 + 1)
      const shadowed = hides(left, z) || hides(right, z) || hides(above, z) || hides(below, z)
      shading[pixel] = 255 * (AMBIENT + (1 - AMBIENT) * Math.max(facing, 0)) * (shadowed ? OUTLINE_SHADOW : 1)
    }
  }
  return shading
}

const hides = (neighbour: number, z: number): boolean => neighbour > 0 && z - neighbour > SURFACE_GAP_MM

/** The change of depth over one reach, from whichever neighbours lie on the same surface. */
function rise(before: number, z: number, after: number): number {
  const hasBefore = Math.abs(z - before) < SURFACE_GAP_MM
  const hasAfter = Math.abs(after - z) < SURFACE_GAP_MM
  if (hasBefore && hasAfter) return (after - before) / 2
  if (hasBefore) return z - before
  return hasAfter ? after - z : 0
}
