import { type Camera, unproject } from './camera'
import type { Vec3 } from './vector'

export interface DepthFrame {
  camera: Camera
  /** Row by row, along the optical axis; 0 is no reading. */
  depthMm: Uint16Array
}

/** Columns `left` up to `right` and rows `top` up to `bottom`, the far ends excluded. */
export interface PixelBox {
  left: number
  top: number
  right: number
  bottom: number
}

const NO_READING = 65535

/** Depth as a sensor or a file gives it, in millimetres. A saturated 65535 is no reading. */
export function toMillimetres(depth: Uint16Array, unitsPerMetre: number): Uint16Array {
  if (unitsPerMetre === 1000 && !depth.includes(NO_READING)) return depth
  const depthMm = new Uint16Array(depth.length)
  for (let pixel = 0; pixel < depth.length; pixel++) {
    const millimetres = Math.round((depth[pixel] * 1000) / unitsPerMetre)
    if (depth[pixel] !== NO_READING && millimetres < NO_READING) depthMm[pixel] = millimetres
  }
  return depthMm
}

export function pointAt({ camera, depthMm }: DepthFrame, pixel: number): Vec3 {
  return unproject(camera, pixel % camera.width, Math.floor(pixel / camera.width), depthMm[pixel] / 1000)
}
