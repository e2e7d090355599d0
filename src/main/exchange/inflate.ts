import { constants, inflateSync } from 'node:zlib'

/** Stops at `size` bytes, where a few megabytes could otherwise swell to fill the memory. */
export function inflateUpTo(packed: Uint8Array, size: number): Uint8Array {
  try {
    return inflateSync(packed, { maxOutputLength: size, chunkSize: Math.max(size + 1, constants.Z_MIN_CHUNK) })
  } catch (error) {
    const isSwollen = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
    throw new Error(isSwollen ? 'it holds more than its header says' : 'the compressed data is cut short or damaged')
  }
}
