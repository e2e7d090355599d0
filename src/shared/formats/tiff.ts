import { type DecodeOptions, decode } from 'tiff'
import { messageOf } from '../errors'
import { checkImageSize } from './limits'
import { type DepthImage, notDepth } from './source-frame'

function decodePages(bytes: Uint8Array, options: DecodeOptions) {
  try {
    return decode(bytes, options)
  } catch (error) {
    throw new Error(`the TIFF is damaged, or of a kind that cannot be read (${messageOf(error)})`)
  }
}

/** How many frames the file holds. Their headers are checked here, before any is decoded. */
export function countTiffPages(bytes: Uint8Array): number {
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
