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

/** Each page points to the next. The library would follow a loop of them until memory ran out. */
function refuseLoop(bytes: Uint8Array): void {
  const view = viewOf(bytes)
  const isLittleEndian = bytes[0] === 'I'.charCodeAt(0)
  const seen = new Set<number>()
  for (let pointer = 4; pointer + 4 <= bytes.length; ) {
    const page = view.getUint32(pointer, isLittleEndian)
    if (!page || page + 2 > bytes.length) return
    if (seen.has(page)) throw new Error('the TIFF is damaged: its list of pages never ends')
    seen.add(page)
    pointer = page + 2 + ENTRY_BYTES * view.getUint16(page, isLittleEndian)
  }
}

/** How many frames the file holds. Their headers are checked here, before any is decoded. */
export function countTiffPages(bytes: Uint8Array): number {
  refuseLoop(bytes)
  const pages = decodePages(bytes, { ignoreImageData: true })
  for (const { width, height, samplesPerPixel, bitsPerSample } of pages) {
    checkImageSize(width, height)
    if (samplesPerPixel > 1) throw notDepth('a colour picture')
    if (bitsPerSample <= 8) throw notDepth('an 8-bit picture')
  }
  return pages.length
}

export function decodeTiffPage(bytes: Uint8Array, page: number): DepthImage {
  const [{ width, height, data }] = decodePages(bytes, { pages: [page] })
  return { width, height, values: data }
}
