import { type DecodedPng, decode, encode, hasPngSignature } from 'fast-png'
import { PART_COUNT } from '../body/parts'
import { MAX_IMAGE_SIDE } from '../depth/camera'
import { messageOf } from '../errors'

export interface ImageSize {
  width: number
  height: number
}

const HEADER_BYTES = 24

/** The size that the header claims, so that a wrong or huge image is refused before memory is taken. */
export function pngSize(bytes: Uint8Array): ImageSize {
  if (bytes.length < HEADER_BYTES || !hasPngSignature(bytes)) throw new Error('not a PNG image')
  const header = new DataView(bytes.buffer, bytes.byteOffset)
  const [width, height] = [header.getUint32(16), header.getUint32(20)]
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new Error(`the image is ${width}×${height}; the limit is ${MAX_IMAGE_SIDE} pixels a side`)
  }
  return { width, height }
}

export function decodePng(bytes: Uint8Array, expected: ImageSize): DecodedPng {
  const { width, height } = pngSize(bytes)
  if (width !== expected.width || height !== expected.height) {
    throw new Error(`the image is ${width}×${height}, but the camera is ${expected.width}×${expected.height}`)
  }
  try {
    return decode(bytes)
  } catch (error) {
    throw new Error(`the PNG is cut short or damaged (${messageOf(error)})`)
  }
}

/** Depth in the file's own units. */
export function decodeDepthPng(bytes: Uint8Array, expected: ImageSize): Uint16Array {
  const { data, channels, depth } = decodePng(bytes, expected)
  if (data instanceof Uint16Array && channels === 1) return data
  throw new Error(`depth must be 16-bit grey, but this is ${channels === 1 ? `${depth}-bit` : 'a colour picture'}`)
}

/** One byte a pixel, from a grey or an indexed image. */
export function decodeBytePng(bytes: Uint8Array, expected: ImageSize): Uint8Array {
  const { data, channels, depth } = decodePng(bytes, expected)
  if (data instanceof Uint8Array && channels === 1 && depth === 8) return data
  throw new Error(
    `expected one 8-bit value a pixel, but this is ${channels === 1 ? `${depth}-bit` : 'a colour picture'}`,
  )
}

export function decodeLabelPng(bytes: Uint8Array, expected: ImageSize): Uint8Array {
  const labels = decodeBytePng(bytes, expected)
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (labels[pixel] <= PART_COUNT) continue
    const place = `column ${pixel % expected.width}, row ${Math.floor(pixel / expected.width)}`
    throw new Error(`unknown part id ${labels[pixel]} at ${place}; ids run from 0 to ${PART_COUNT}`)
  }
  return labels
}

/** Grey or RGB, 8 or 16 bits, as the data's length and type say. The lightest compression keeps up with a sensor. */
export function encodePng(data: Uint8Array | Uint16Array, { width, height }: ImageSize): Uint8Array {
  const channels = data.length / (width * height)
  const depth = data instanceof Uint16Array ? 16 : 8
  return encode({ width, height, data, channels, depth }, { zlib: { level: 1 } })
}
