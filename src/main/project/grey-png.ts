// An 8- or 16-bit grey PNG by Node's zlib. fast-png would hold the thread for 11 ms a recorded frame, and add a third
// to the time of `limn segment`; this encodes labels four to ten times as fast, and compresses on another thread.
import { promisify } from 'node:util'
import { constants, crc32, deflate } from 'node:zlib'
import type { ImageSize } from '../../shared/formats/png'

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a])

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  bytes.writeUInt32BE(data.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

export async function encodeGreyPng(
  pixels: Uint8Array | Uint16Array,
  { width, height }: ImageSize,
  text: Record<string, string> = {},
): Promise<Buffer> {
  if (pixels.length !== width * height) throw new Error(`${pixels.length} values are not a ${width}×${height} image`)
  const header = Buffer.alloc(13)
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  header.writeUInt8(8 * pixels.BYTES_PER_ELEMENT, 8)
  const bigEndian = Buffer.copyBytesFrom(pixels)
  if (pixels instanceof Uint16Array) bigEndian.swap16()
  // Each row begins with a 0, for no filter.
  const rowBytes = pixels.BYTES_PER_ELEMENT * width
  const rows = Buffer.alloc((1 + rowBytes) * height)
  for (let v = 0; v < height; v++) bigEndian.copy(rows, v * (1 + rowBytes) + 1, v * rowBytes, (v + 1) * rowBytes)
  const chunkSize = Math.max(rows.length, constants.Z_MIN_CHUNK)
  const data = await promisify(deflate)(rows, { level: 1, chunkSize })
  const notes = Object.entries(text).map((note) => chunk('tEXt', Buffer.from(note.join('\0'), 'latin1')))
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...notes,
    chunk('IDAT', data),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
