import { decode } from 'tiff'
import { checkImageSize } from './limits'
import { type DepthImage, notDepth } from './source-frame'

/** How many frames the file holds. Their headers are checked here, before any is decoded. */
export function countTiffPages(bytes: Uint8Array): number {
  const pages = decode(bytes, { ignoreImageData: true })
  for (const { width, height, samplesPerPixel, bitsPerSample } of pages) {
    checkImageSize(width, height)
    if (samplesPerPixel > 1) throw notDepth('a colour picture')
    if (bitsPerSample <= 8) throw notDepth('an 8-bit picture')
  }
  return pages.length
}

export function decodeTiffPage(bytes: Uint8Array, page: number): DepthImage {
  const [{ width, height, data }] = decode(bytes, { pages: [page] })
  return { width, height, values: data }
}
