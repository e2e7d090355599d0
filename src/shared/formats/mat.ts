// MATLAB's level 5 files (-v6 and -v7): a header, then one tagged element for each variable, often compressed.
import { headerText, type NumberType, readNumbers, viewOf } from './binary'
import type { ArrayHeader } from './npy'

export const MAT_HEADER_BYTES = 128
export const TAG_BYTES = 8

const [MATRIX, COMPRESSED] = [14, 15]
const FIRST_NUMERIC_CLASS = 6
/** By the element's type. MATLAB stores whole doubles in the smallest type that holds them. */
const NUMBER_TYPES: Record<number, NumberType | undefined> = {
  1: 'i1',
  2: 'u1',
  3: 'i2',
  4: 'u2',
  5: 'i4',
  6: 'u4',
  7: 'f4',
  9: 'f8',
  12: 'i8',
  13: 'u8',
}

export function checkMatHeader(bytes: Uint8Array): void {
  const text = headerText(bytes)
  if (text.startsWith('MATLAB 7.3')) throw new Error("this MATLAB file is HDF5; save it again with the option '-v7'")
  if (!text.startsWith('IM', MAT_HEADER_BYTES - 2)) throw new Error('not a little-endian MATLAB file of version 5 to 7')
}

export function parseTag(bytes: Uint8Array, offset = 0) {
  if (offset + TAG_BYTES > bytes.length) throw new Error('a MATLAB variable is cut short or damaged')
  const view = viewOf(bytes)
  const type = view.getUint16(offset, true)
  // Up to four bytes of data share the tag's eight.
  const smallLength = view.getUint16(offset + 2, true)
  const length = smallLength || view.getUint32(offset + 4, true)
  const start = offset + (smallLength ? 4 : TAG_BYTES)
  const isCompressed = type === COMPRESSED
  const end = isCompressed ? start + length : offset + Math.ceil((start - offset + length) / 8) * 8
  return { type, isCompressed, start, length, end }
}

/** From the first bytes of an unpacked element. Undefined for anything but an array of numbers. */
export function parseMatVariable(bytes: Uint8Array): (ArrayHeader & { name: string }) | undefined {
  const matrix = parseTag(bytes)
  if (matrix.type !== MATRIX || !matrix.length) return undefined
  const flags = parseTag(bytes, matrix.start)
  const arrayClass = bytes[flags.start]
  if (arrayClass < FIRST_NUMERIC_CLASS || arrayClass > 15) return undefined
  const dimensions = parseTag(bytes, flags.end)
  const name = parseTag(bytes, dimensions.end)
  const data = parseTag(bytes, name.end)
  const type = NUMBER_TYPES[data.type]
  if (!type) return undefined
  return {
    name: headerText(bytes.subarray(name.start, name.start + name.length)),
    type,
    shape: [...readNumbers(bytes.subarray(dimensions.start), dimensions.length >>> 2, { type: 'u4' })],
    columnMajor: true,
    dataOffset: data.start,
  }
}
