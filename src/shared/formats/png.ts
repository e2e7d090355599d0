import { hasPngSignature } from 'fast-png'
import { PART_COUNT } from '../body/parts'
import { viewOf } from './binary'
import { checkImageSize } from './limits'
import { notDepth } from './source-frame'

export interface ImageSize {
  width: number
  height: number
}

export interface Png extends ImageSize {
  data: Uint8Array | Uint16Array
  /** Bits a channel. */
  depth: number
  channels: number
  indexed: boolean
  text: Record<string, string>
}

const HEADER_BYTES = 24

/** The size that the header claims, so that a wrong or huge image is refused before memory is taken. */
export function pngSize(bytes: Uint8Array): ImageSize {
  if (bytes.length < HEADER_BYTES || !hasPngSignature(bytes)) throw new Error('not a PNG image')
  const [width, height] = [viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20)]
  checkImageSize(width, height)
  return { width, height }
}

export function depthOfPng({ data, channels, depth, indexed }: Png): Uint16Array {
  if (data instanceof Uint16Array && channels === 1) return data
  throw notDepth(channels > 1 || indexed ? 'a colour picture' : `a grey picture of ${depth}-bit values`)
}

/** Rows of 1, 2 or 4 bits a pixel, each padded to a whole byte. */
function unpack({ data, depth, width, height }: Png): Uint8Array {
  const values = new Uint8Array(width * height)
  const rowBytes = Math.ceil((width * depth) / 8)
  for (let v = 0, pixel = 0; v < height; v++) {
    for (let bit = 0; bit < width * depth; bit += depth) {
      values[pixel++] = (data[v * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1)
    }
  }
  return values
}

/** One whole number a pixel, from a grey or an indexed image of any bit depth. */
export function idsOfPng(png: Png): Uint8Array | Uint16Array {
  if (png.channels > 1) throw new Error('this is a colour picture; save it as grey or indexed, with one id a pixel')
  return png.depth < 8 ? unpack(png) : png.data
}

export function bytesOfPng(png: Png): Uint8Array {
  const values = idsOfPng(png)
  if (values instanceof Uint8Array) return values
  throw new Error('expected one 8-bit value a pixel, but this is 16-bit')
}

export function labelsOfPng(png: Png): Uint8Array {
  const labels = bytesOfPng(png)
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (labels[pixel] <= PART_COUNT) continue
    const place = `column ${pixel % png.width}, row ${Math.floor(pixel / png.width)}`
    throw new Error(`unknown part id ${labels[pixel]} at ${place}; ids run from 0 to ${PART_COUNT}`)
  }
  return labels
}
