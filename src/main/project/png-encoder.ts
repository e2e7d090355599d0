// PNG files by Node's zlib, which works on another thread. fast-png would hold this one for 11 ms a recorded frame, and
// take four to ten times as long over labels, adding a third to the time of `limn segment`.
import { promisify } from 'node:util'
import { constants, crc32, deflate } from 'node:zlib'
import { PART_COLOURS } from '../../shared/body/parts'
import type { ImageSize } from '../../shared/formats/png'

type Pixels = Uint8Array | Uint16Array

const [GREY, RGB, INDEXED] = [0, 2, 3]
const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a])

const deflated = promisify(deflate)

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  bytes.writeUInt32BE(data.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

/** `more` are the chunks that go before the pixels. */
async function encode(pixels: Pixels, { width, height }: ImageSize, colourType: number, more: Buffer[] = []) {
  const rowValues = width * (colourType === RGB ? 3 : 1)
  if (pixels.length !== rowValues * height)
    throw new Error(`${pixels.length} values are not a ${width}×${height} image`)
  const header = Buffer.alloc(13)
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  header.set([8 * pixels.BYTES_PER_ELEMENT, colourType], 8)
  const bigEndian = Buffer.copyBytesFrom(pixels)
  if (pixels instanceof Uint16Array) bigEndian.swap16()
  // Each row begins with a 0, for no filter.
  const rowBytes = pixels.BYTES_PER_ELEMENT * rowValues
  const rows = Buffer.alloc((1 + rowBytes) * height)
  for (let v = 0; v < height; v++) bigEndian.copy(rows, v * (1 + rowBytes) + 1, v * rowBytes, (v + 1) * rowBytes)
  // The lightest compression keeps up with a sensor.
  const data = await deflated(rows, { level: 1, chunkSize: Math.max(rows.length, constants.Z_MIN_CHUNK) })
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), ...more, chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))])
}

export function encodeGreyPng(pixels: Pixels, size: ImageSize, text: Record<string, string> = {}): Promise<Buffer> {
  const notes = Object.entries(text).map((note) => chunk('tEXt', Buffer.from(note.join('\0'), 'latin1')))
  return encode(pixels, size, GREY, notes)
}

/** From three bytes a pixel. */
export const encodeColourPng = (rgb: Uint8Array, size: ImageSize): Promise<Buffer> => encode(rgb, size, RGB)

/** Part ids to a program, and part colours to the eye. */
export const encodeMaskPng = (labels: Uint8Array, size: ImageSize): Promise<Buffer> =>
  encode(labels, size, INDEXED, [chunk('PLTE', Uint8Array.of(0, 0, 0, ...PART_COLOURS.slice(1).flat()))])
