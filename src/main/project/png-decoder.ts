// Every frame passes through here. With fast-png, decoding one would take about as long as segmenting it; Node's zlib
// takes a third of that, and can stop at the image's size.
import { constants, crc32, inflateSync } from 'node:zlib'
import { decode } from 'fast-png'
import { messageOf } from '../../shared/errors'
import { bytesOfPng, depthOfPng, type ImageSize, labelsOfPng, type Png, pngSize } from '../../shared/formats/png'

const SIGNATURE_BYTES = 8
const INDEXED = 3
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, [INDEXED]: 1, 4: 2, 6: 4 }

function chunksOf(file: Buffer) {
  const chunks: { type: string; data: Buffer; whole: Buffer }[] = []
  for (let start = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = start + 12 <= file.length ? start + 12 + file.readUInt32BE(start) : Infinity
    if (end > file.length) throw new Error('it ends too soon')
    const whole = file.subarray(start, end)
    if (crc32(whole.subarray(4, -4)) !== file.readUInt32BE(end - 4)) throw new Error('a checksum is wrong')
    chunks.push({ type: whole.toString('latin1', 4, 8), data: whole.subarray(8, -4), whole })
    start = end
  }
  return chunks
}

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner)
  const offUp = Math.abs(left - corner)
  const offCorner = Math.abs(left + up - 2 * corner)
  if (offLeft <= offUp && offLeft <= offCorner) return left
  return offUp <= offCorner ? up : corner
}

/** Adds back what the row's filter predicted from the row above, and from `step` bytes to the left. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row
  if (filter === 1) for (let at = step; at < length; at++) row[at] += row[at - step]
  else if (filter === 2) for (let at = 0; at < length; at++) row[at] += above[at]
  else if (filter === 3) {
    for (let at = 0; at < length; at++) row[at] += ((at < step ? 0 : row[at - step]) + above[at]) >> 1
  } else if (filter === 4) {
    for (let at = 0; at < length; at++) {
      row[at] += at < step ? above[at] : paeth(row[at - step], above[at], above[at - step])
    }
  } else if (filter) throw new Error(`a row has the unknown filter ${filter}`)
}

function unpack(file: Buffer, { width, height }: ImageSize): Png {
  const chunks = chunksOf(file)
  const ofType = (wanted: string) => chunks.filter(({ type }) => type === wanted)
  const [depth, colourType, , , interlaced] = chunks[0].data.subarray(8)
  const channels = CHANNELS[colourType]
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) throw new Error('its header is of no known kind')
  const notes = ofType('tEXt').map(({ data }) => data.toString('latin1').split('\0'))
  const header = { width, height, depth, channels, indexed: colourType === INDEXED, text: Object.fromEntries(notes) }

  const rowBytes = Math.ceil((width * channels * depth) / 8)
  // Interlacing takes a few more bytes a row.
  const maxOutputLength = Math.max(height * (rowBytes + 8), constants.Z_MIN_CHUNK)
  const packed = Buffer.concat(ofType('IDAT').map(({ data }) => data))
  const filtered = inflateSync(packed, { maxOutputLength, chunkSize: maxOutputLength })
  if (interlaced) {
    const needed = [chunks[0], ...ofType('IDAT'), ...ofType('IEND')].map(({ whole }) => whole)
    return {
      ...header,
      data: decode(Buffer.concat([file.subarray(0, SIGNATURE_BYTES), ...needed])).data as Png['data'],
    }
  }
  if (filtered.length < height * (1 + rowBytes)) throw new Error('it has too few rows')

  const bytes = new Uint8Array(height * rowBytes)
  let above = new Uint8Array(rowBytes)
  for (let v = 0; v < height; v++) {
    const [row, start] = [bytes.subarray(v * rowBytes, (v + 1) * rowBytes), v * (1 + rowBytes)]
    filtered.copy(row, 0, start + 1)
    unfilter(filtered[start], row, above, Math.ceil((channels * depth) / 8))
    above = row
  }
  return { ...header, data: depth === 16 ? new Uint16Array(Buffer.from(bytes.buffer).swap16().buffer) : bytes }
}

export function decodePng(bytes: Uint8Array, expected: ImageSize): Png {
  const { width, height } = pngSize(bytes)
  if (width !== expected.width || height !== expected.height) {
    throw new Error(`the image is ${width}×${height}, but the camera is ${expected.width}×${expected.height}`)
  }
  try {
    return unpack(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), expected)
  } catch (error) {
    const isSwollen = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
    const cause = isSwollen ? 'it holds more than its header says' : messageOf(error)
    throw new Error(`the PNG is cut short or damaged (${cause})`)
  }
}

/** Depth in the file's own units. */
export const decodeDepthPng = (bytes: Uint8Array, expected: ImageSize): Uint16Array =>
  depthOfPng(decodePng(bytes, expected))

export const decodeBytePng = (bytes: Uint8Array, expected: ImageSize): Uint8Array =>
  bytesOfPng(decodePng(bytes, expected))

export const decodeLabelPng = (bytes: Uint8Array, expected: ImageSize): Uint8Array =>
  labelsOfPng(decodePng(bytes, expected))
