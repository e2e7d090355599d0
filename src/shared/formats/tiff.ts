// The library reads the tags. The pixels are unpacked here, since it would let a strip swell without bound.
import { decode, type TiffIfd } from 'tiff'
import { messageOf } from '../errors'
import {
  blankNumbers,
  cutShort,
  isNumberType,
  type NumberArray,
  type NumberType,
  readNumbers,
  sizeOf,
  viewOf,
} from './binary'
import { checkImageSize } from './limits'
import { type DepthImage, notDepth } from './source-frame'
import { decompressLzw, decompressPackBits } from './tiff-compression'

type Unpack = (packed: Uint8Array, size: number) => Uint8Array

interface TiffPage {
  width: number
  height: number
  type: NumberType
  compression: number
  predictor: number
  /** Strips or tiles, row by row. A strip is a tile as wide as the image. */
  blocks: { width: number; height: number; offsets?: number[]; lengths?: number[] }
}

const ENTRY_BYTES = 12
const FIRST_POINTER = 4
const KINDS = ['', 'u', 'i', 'f']
const [DIFFERENCES, BYTE_PLANES] = [2, 3]

const isLittleEndian = (bytes: Uint8Array): boolean => bytes[0] === 'I'.charCodeAt(0)

/** Each page points to the next. The library would follow a loop of them until memory ran out. */
function refuseLoop(bytes: Uint8Array): void {
  const view = viewOf(bytes)
  const seen = new Set<number>()
  for (let pointer = FIRST_POINTER; pointer + 4 <= bytes.length; ) {
    const page = view.getUint32(pointer, isLittleEndian(bytes))
    if (!page || page + 2 > bytes.length) break
    if (seen.has(page)) throw new Error('its list of pages never ends')
    seen.add(page)
    pointer = page + 2 + ENTRY_BYTES * view.getUint16(page, isLittleEndian(bytes))
  }
}

function tagsOf(bytes: Uint8Array): TiffIfd[] {
  try {
    refuseLoop(bytes)
    return decode(bytes, { ignoreImageData: true })
  } catch (error) {
    throw new Error(`the TIFF is damaged, or of a kind that cannot be read (${messageOf(error)})`)
  }
}

function pageOf(tags: TiffIfd): TiffPage {
  const { width, height, bitsPerSample, compression, predictor, orientation = 1 } = tags
  checkImageSize(width, height)
  if (tags.samplesPerPixel > 1) throw notDepth('a colour picture')
  if (bitsPerSample <= 8) throw notDepth('an 8-bit picture')
  const type = `${KINDS[tags.sampleFormat]}${bitsPerSample / 8}`
  if (!isNumberType(type)) throw new Error(`a TIFF of ${bitsPerSample}-bit values of this kind cannot be read`)
  if (orientation !== 1) throw new Error('the TIFF is stored turned or flipped; save it upright')
  const { tileWidth = 0, tileHeight = 0, rowsPerStrip } = tags
  const blocks = tags.tiled
    ? { width: tileWidth, height: tileHeight, offsets: tags.tileOffsets, lengths: tags.tileByteCounts }
    : { width, height: Math.min(rowsPerStrip, height), offsets: tags.stripOffsets, lengths: tags.stripByteCounts }
  checkImageSize(blocks.width, blocks.height)
  return { width, height, type, compression, predictor, blocks }
}

/** Every header is checked here, before any page is decoded. */
export const tiffPagesOf = (bytes: Uint8Array): TiffPage[] => tagsOf(bytes).map(pageOf)

function addUpRows(values: NumberArray, width: number): NumberArray {
  for (let row = 0; row < values.length; row += width) {
    for (let at = row + 1; at < row + width; at++) values[at] += values[at - 1]
  }
  return values
}

/** Floats packed for compression: each row has every number's first byte, then every second byte, as differences. */
function fromBytePlanes(bytes: Uint8Array, width: number, size: number): Uint8Array {
  const planes = addUpRows(new Uint8Array(bytes), width * size)
  return bytes.map((_, at) => {
    const inRow = at % (width * size)
    return planes[at - inRow + (inRow % size) * width + Math.floor(inRow / size)]
  })
}

function blockValues(bytes: Uint8Array, rows: number, page: TiffPage, bigEndian: boolean): NumberArray {
  const { type, predictor, blocks } = page
  const count = rows * blocks.width
  if (predictor === BYTE_PLANES) {
    const whole = fromBytePlanes(bytes.subarray(0, count * sizeOf(type)), blocks.width, sizeOf(type))
    return readNumbers(whole, count, { type, bigEndian: true })
  }
  const values = readNumbers(bytes, count, { type, bigEndian })
  if (predictor !== DIFFERENCES) return values
  // The differences are of whole numbers, even where their bits are floats'.
  if (sizeOf(type) > 4) throw new Error('a TIFF of 64-bit differences cannot be read; save it with no predictor')
  addUpRows(type === 'f4' ? new Uint32Array(values.buffer) : values, blocks.width)
  return values
}

/** `inflate` is zlib's, and like the others must stop at the size that it is given. */
export function decodeTiffPage(file: Uint8Array, page: TiffPage, inflate: Unpack): DepthImage {
  const { width, height, type, compression, blocks } = page
  const ways: Record<number, Unpack | undefined> = {
    1: (packed) => packed,
    5: decompressLzw,
    8: inflate,
    32773: decompressPackBits,
    32946: inflate,
  }
  const unpack = ways[compression]
  if (!unpack) throw new Error(`TIFF compression ${compression} cannot be read; use none, LZW, Deflate or PackBits`)
  const size = blocks.width * blocks.height * sizeOf(type)
  const values = blankNumbers(type, width * height)
  for (let top = 0, block = 0; top < height; top += blocks.height) {
    const rows = Math.min(blocks.height, height - top)
    for (let left = 0; left < width; left += blocks.width, block++) {
      const start = blocks.offsets?.[block]
      if (start === undefined) throw cutShort()
      // No compression doubles its data, so whatever lies beyond that would only cost time.
      const packed = file.subarray(start, start + Math.min(blocks.lengths?.[block] ?? Infinity, 2 * size + 1024))
      const found = blockValues(unpack(packed, size), rows, page, !isLittleEndian(file))
      const columns = Math.min(blocks.width, width - left)
      for (let v = 0; v < rows; v++) {
        values.set(found.subarray(v * blocks.width, v * blocks.width + columns), (top + v) * width + left)
      }
    }
  }
  return { width, height, values }
}
