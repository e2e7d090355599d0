import { type DecodeOptions, decode } from 'tiff'
import { messageOf } from '../errors'
import { viewOf } from './binary'
import { checkImageSize } from './limits'
import { type DepthImage, notDepth } from './source-frame'

function decodePages(bytes: Uint8Array, options: DecodeOptions) {
  try {
    return decode(bytes, options)
  } catch (error) {
    throw new Error(`the TIFF is damaged, or of a kind that cannot be read (${messageOf(error)})`)
  }
}

const ENTRY_BYTES = 12
const FIRST_POINTER = 4

const isLittleEndian = (bytes: Uint8Array): boolean => bytes[0] === 'I'.charCodeAt(0)

/** Each page points to the next. The library would follow a loop of them until memory ran out. */
function pageOffsets(bytes: Uint8Array): Set<number> {
  const view = viewOf(bytes)
  const seen = new Set<number>()
  for (let pointer = FIRST_POINTER; pointer + 4 <= bytes.length; ) {
    const page = view.getUint32(pointer, isLittleEndian(bytes))
    if (!page || page + 2 > bytes.length) break
    if (seen.has(page)) throw new Error('the TIFF is damaged: its list of pages never ends')
    seen.add(page)
    pointer = page + 2 + ENTRY_BYTES * view.getUint16(page, isLittleEndian(bytes))
  }
  return seen
}

/** How many frames the file holds. Their headers are checked here, before any is decoded. */
export function countTiffPages(bytes: Uint8Array): number {
  const { size } = pageOffsets(bytes)
  const pages = decodePages(bytes, { ignoreImageData: true })
  for (const { width, height, samplesPerPixel, bitsPerSample } of pages) {
    checkImageSize(width, height)
    if (samplesPerPixel > 1) throw notDepth('a colour picture')
    if (bitsPerSample <= 8) throw notDepth('an 8-bit picture')
  }
  return size
}

/** The library walks to a page from the first, so each in turn is made the first. */
export function* decodeTiffPages(file: Uint8Array): Generator<DepthImage> {
  const bytes = new Uint8Array(file)
  for (const offset of pageOffsets(bytes)) {
    viewOf(bytes).setUint32(FIRST_POINTER, offset, isLittleEndian(bytes))
    const [{ width, height, data }] = decodePages(bytes, { pages: [0] })
    yield { width, height, values: data }
  }
}
