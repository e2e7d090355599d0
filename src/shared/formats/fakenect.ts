// A recording by libfreenect's `fakenect-record`: d-<seconds>-<ticks>.pgm, among colour and accelerometer files.
import { CAMERA_PRESETS } from '../depth/camera'
import { millimetresOfDisparity } from './disparity'
import { decodePgm } from './pgm'
import type { DepthImage } from './source-frame'

/** Undefined for any other file. */
export function fakenectSeconds(fileName: string): number | undefined {
  const seconds = /^d-(\d+(?:\.\d+)?)-\d+\.pgm$/.exec(fileName)?.[1]
  return seconds === undefined ? undefined : Number(seconds)
}

export function decodeFakenectDepth(bytes: Uint8Array): DepthImage {
  const image = decodePgm(bytes, { bigEndian: false })
  return { ...image, values: millimetresOfDisparity(image.values), camera: CAMERA_PRESETS.kinect1 }
}
