// One frame for numpy: as images, and as points.
import { Zip, type ZipInputFile } from 'fflate'
import { PART_NAMES } from '../body/parts'
import type { DepthFrame } from '../depth/frame'
import { labelledPoints } from './labelled-points'
import { encodeNpy } from './npy'

/** Holds fx, fy, cx, cy, and 1 if mirrored. */
export const CAMERA_ARRAY = 'limn_camera'

const NAME_LENGTH = Math.max(...PART_NAMES.map((name) => name.length))
const NAME_CODES = PART_NAMES.flatMap((name) =>
  [...name.padEnd(NAME_LENGTH, '\0')].map((letter) => letter.charCodeAt(0)),
)

type Checksum = (bytes: Uint8Array) => number

/** Not compressed, like `numpy.savez`, so that a data loader reads it at once. */
function zipPieces(files: Record<string, Uint8Array>, crc32: Checksum): Uint8Array[] {
  const pieces: Uint8Array[] = []
  const zip = new Zip((error, piece) => {
    if (error) throw error
    pieces.push(piece)
  })
  for (const [filename, bytes] of Object.entries(files)) {
    const file: ZipInputFile = { filename, size: bytes.length, crc: crc32(bytes), compression: 0 }
    zip.add(file)
    file.ondata?.(null, bytes as Uint8Array<ArrayBuffer>, true)
  }
  zip.end()
  return pieces
}

/** The file in pieces. `crc32` is zlib's, since one in JavaScript would take most of the time. */
export function encodeNpz(frame: DepthFrame, labels: Uint8Array, crc32: Checksum): Uint8Array[] {
  const { width, height, fx, fy, cx, cy, mirrored } = frame.camera
  const { positions, parts } = labelledPoints(frame, labels)
  const arrays = {
    'depth.npy': encodeNpy(frame.depthMm, '<u2', [height, width]),
    'labels.npy': encodeNpy(labels, '|u1', [height, width]),
    'points.npy': encodeNpy(positions, '<f4', [parts.length, 3]),
    'point_labels.npy': encodeNpy(parts, '|u1', [parts.length]),
    'classes.npy': encodeNpy(new Uint32Array(NAME_CODES), `<U${NAME_LENGTH}`, [PART_NAMES.length]),
    [`${CAMERA_ARRAY}.npy`]: encodeNpy(Float64Array.of(fx, fy, cx, cy, Number(mirrored)), '<f8', [5]),
  }
  return zipPieces(arrays, crc32)
}
