// What a header may claim. Each is checked before memory is taken.
import { MAX_IMAGE_SIDE } from '../depth/camera'

const MAX_POINTS = MAX_IMAGE_SIDE ** 2

export const MAX_FRAMES = 1_000_000

/** Of a file that holds one frame, packed or unpacked. Arrays of many frames are streamed. */
const MAX_FRAME_BYTES = 500e6

export function checkImageSize(width: number, height: number): void {
  if (!(Math.min(width, height) >= 1)) throw new Error(`the image is ${width}×${height}, so it has no pixels`)
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new Error(`the image is ${width}×${height}; the limit is ${MAX_IMAGE_SIDE} pixels a side`)
  }
}

export function checkPointCount(count: number): void {
  if (!Number.isInteger(count) || count < 0) throw new Error('the header gives no count of points')
  if (count > MAX_POINTS) throw new Error(`the cloud has ${count} points; the limit is ${MAX_POINTS}`)
}

export function checkFrameBytes(bytes: number): void {
  if (bytes > MAX_FRAME_BYTES) {
    throw new Error(`one frame takes ${Math.ceil(bytes / 1e6)} MB; the limit is ${MAX_FRAME_BYTES / 1e6} MB`)
  }
}
