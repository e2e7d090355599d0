// Netpbm's grey map, binary (P5) or plain (P2).
import { cutShort, headerText, readNumbers } from './binary'
import { checkImageSize } from './limits'
import { type DepthImage, notDepth } from './source-frame'

const HEADER = /^P([25])(?:\s|#.*\n)+(\d+)(?:\s|#.*\n)+(\d+)(?:\s|#.*\n)+(\d+)\s/

function plainValues(body: Uint8Array, count: number): Uint16Array {
  const words = new TextDecoder().decode(body).match(/\d+/g) ?? []
  if (words.length < count) throw cutShort()
  return Uint16Array.from(words.slice(0, count), Number)
}

/** The standard is big-endian. libfreenect's recorder writes the other way round. */
export function decodePgm(bytes: Uint8Array, { bigEndian = true } = {}): DepthImage {
  const header = HEADER.exec(headerText(bytes.subarray(0, 1024)))
  if (!header) throw new Error('not a PGM image')
  const [kind, width, height, greatest] = header.slice(1).map(Number)
  checkImageSize(width, height)
  if (greatest < 256) throw notDepth('an 8-bit picture')
  const [body, count] = [bytes.subarray(header[0].length), width * height]
  const values = kind === 2 ? plainValues(body, count) : readNumbers(body, count, { type: 'u2', bigEndian })
  return { width, height, values }
}
