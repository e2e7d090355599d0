// SemanticKITTI's pair of files: four floats a point, and a 32-bit label whose low half is the class.
import { bytesOf, readNumbers } from './binary'
import type { LabelledPoints } from './labelled-points'
import { checkPointCount } from './limits'
import type { Cloud } from './source-frame'

/** Limn's own addition beside the scans, which have no header to hold a camera. */
export const CAMERA_FILE = 'camera.json'

const POINT_BYTES = 16

/** A depth sensor gives no remission, so the fourth float is 0. */
export function encodeKitti({ positions, parts }: LabelledPoints): { bin: Uint8Array; label: Uint8Array } {
  const scan = new Float32Array(4 * parts.length)
  for (let point = 0; point < parts.length; point++) {
    for (let axis = 0; axis < 3; axis++) scan[4 * point + axis] = positions[3 * point + axis]
  }
  return { bin: bytesOf(scan), label: bytesOf(new Uint32Array(parts)) }
}

export function decodeKitti(bin: Uint8Array, label?: Uint8Array): Cloud {
  const count = bin.length / POINT_BYTES
  if (!Number.isInteger(count)) throw new Error(`not a KITTI scan, which has ${POINT_BYTES} bytes a point`)
  checkPointCount(count)
  if (label && label.length !== 4 * count) throw new Error(`${count} points, but ${label.length / 4} labels`)
  const [x, y, z] = [0, 4, 8].map((start) =>
    readNumbers(bin.subarray(start), count, { type: 'f4', stride: POINT_BYTES }),
  )
  return { width: count, height: 1, x, y, z, labels: label && readNumbers(label, count, { type: 'u2', stride: 4 }) }
}
