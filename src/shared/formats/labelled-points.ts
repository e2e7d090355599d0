// The points that an export holds: every reading, row by row, in metres in camera space.
import { PART_COLOURS } from '../body/parts'
import { signedFx } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'

export interface LabelledPoints {
  /** x, y and z of each point in turn. */
  positions: Float32Array
  parts: Uint8Array
}

export function labelledPoints({ camera, depthMm }: DepthFrame, labels: Uint8Array): LabelledPoints {
  const { width, height, cx, cy, fy } = camera
  const fx = signedFx(camera)
  let readings = 0
  for (let pixel = 0; pixel < depthMm.length; pixel++) if (depthMm[pixel]) readings++
  const positions = new Float32Array(3 * readings)
  const parts = new Uint8Array(readings)
  let count = 0
  for (let v = 0, pixel = 0; v < height; v++) {
    for (let u = 0; u < width; u++, pixel++) {
      if (!depthMm[pixel]) continue
      const z = depthMm[pixel] / 1000
      positions[3 * count] = ((u - cx) * z) / fx
      positions[3 * count + 1] = ((cy - v) * z) / fy
      positions[3 * count + 2] = z
      parts[count++] = labels[pixel]
    }
  }
  return { positions, parts }
}

/** A text header, then 20 bytes a point: three floats, the part's colour with full alpha, and the part's id. */
export function packPoints(header: string[], { positions, parts }: LabelledPoints, order: 'rgba' | 'bgra'): Uint8Array {
  const colours = PART_COLOURS.map(
    ([r, g, b]) => (order === 'rgba' ? r | (b << 16) : b | (r << 16)) | (g << 8) | (255 << 24),
  )
  const text = new TextEncoder().encode(`${header.join('\n')}\n`)
  const bytes = new Uint8Array(text.length + 20 * parts.length)
  bytes.set(text)
  const view = new DataView(bytes.buffer, text.length)
  for (let point = 0; point < parts.length; point++) {
    for (let axis = 0; axis < 3; axis++) view.setFloat32(20 * point + 4 * axis, positions[3 * point + axis], true)
    view.setInt32(20 * point + 12, colours[parts[point]], true)
    view.setUint32(20 * point + 16, parts[point], true)
  }
  return bytes
}
