import { signedFx } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'
import type { Vec3 } from '../depth/vector'

/** Part ids, and how sure of them from 0 to 255: a byte a pixel each. */
export interface Guess {
  labels: Uint8Array
  confidence: Uint8Array
}

/** A frame, its people, and what a model makes of them. */
export interface Sighting {
  frame: DepthFrame
  people: People
  guess: Guess
}

/** Points of the people of a frame. */
export interface Surface {
  pixels: Int32Array
  /** x, y and z of each, in metres. */
  points: Float32Array
}

export const pointOf = (points: Float32Array, index: number): Vec3 => [
  points[3 * index],
  points[3 * index + 1],
  points[3 * index + 2],
]

/** Every how many pixels to take, to have points about `metres` apart at `depthMetres`. */
export const pixelStep = ({ camera }: DepthFrame, depthMetres: number, metres: number): number =>
  Math.max(1, Math.round((metres * camera.fx) / depthMetres))

/** Points about `metres` apart, so that their number does not depend on distance or resolution. */
export function sampleSurface(frame: DepthFrame, { mask, persons }: People, metres: number): Surface {
  const { camera, depthMm } = frame
  const fx = signedFx(camera)
  const pixels: number[] = []
  const points: number[] = []
  for (const { id, box, centre } of persons) {
    const step = pixelStep(frame, centre[2], metres)
    for (let v = box.top; v < box.bottom; v += step) {
      for (let u = box.left; u < box.right; u += step) {
        const pixel = v * camera.width + u
        if (mask[pixel] !== id) continue
        const z = depthMm[pixel] / 1000
        pixels.push(pixel)
        points.push(((u - camera.cx) * z) / fx, ((camera.cy - v) * z) / camera.fy, z)
      }
    }
  }
  return { pixels: new Int32Array(pixels), points: new Float32Array(points) }
}
