// Numbers in binary files, with types named as numpy names them: a kind and a size in bytes.
const ARRAY_KINDS = {
  i1: Int8Array,
  u1: Uint8Array,
  i2: Int16Array,
  u2: Uint16Array,
  i4: Int32Array,
  u4: Uint32Array,
  i8: BigInt64Array,
  u8: BigUint64Array,
  f4: Float32Array,
  f8: Float64Array,
}

export type NumberType = keyof typeof ARRAY_KINDS

export type NumberArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array

export const isNumberType = (name: string): name is NumberType => Object.hasOwn(ARRAY_KINDS, name)

export const sizeOf = (type: NumberType): number => ARRAY_KINDS[type].BYTES_PER_ELEMENT

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

export const bytesOf = (array: ArrayBufferView): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength)

const LATIN1 = new TextDecoder('latin1')

/** One character a byte, so that a place in the text is a place in the file. */
export const headerText = (bytes: Uint8Array): string => LATIN1.decode(bytes.subarray(0, 65536))

export const cutShort = (): Error => new Error('the file is cut short: it holds less than its header says')

export interface NumberLayout {
  type: NumberType
  bigEndian?: boolean
  /** Bytes from one number to the next, where other fields lie between. */
  stride?: number
}

/** Whether any number is not 0. Ten times as fast as `some`. */
export function hasAny(values: NumberArray): boolean {
  for (let at = 0; at < values.length; at++) if (values[at]) return true
  return false
}

/** 64-bit whole numbers are held as doubles. */
export function blankNumbers(type: NumberType, count: number): NumberArray {
  return new ARRAY_KINDS[type === 'i8' || type === 'u8' ? 'f8' : type](count)
}

/** The bytes of `count` numbers, side by side and low byte first. */
function gather(bytes: Uint8Array, count: number, size: number, stride: number, bigEndian: boolean): ArrayBuffer {
  const view = viewOf(bytes)
  const packed = new Uint8Array(count * size)
  if (stride === size && !bigEndian) packed.set(bytes.subarray(0, packed.length))
  else if (size === 2) {
    const words = new Uint16Array(packed.buffer)
    for (let at = 0; at < count; at++) words[at] = view.getUint16(at * stride, !bigEndian)
  } else if (size === 4) {
    const words = new Int32Array(packed.buffer)
    for (let at = 0; at < count; at++) words[at] = view.getInt32(at * stride, !bigEndian)
  } else {
    for (let byte = 0; byte < size; byte++) {
      let from = bigEndian ? size - 1 - byte : byte
      for (let to = byte; to < packed.length; to += size, from += stride) packed[to] = bytes[from]
    }
  }
  return packed.buffer
}

/** The first `count` numbers in `bytes`. */
export function readNumbers(bytes: Uint8Array, count: number, layout: NumberLayout): NumberArray {
  const size = sizeOf(layout.type)
  const { stride = size, bigEndian = false } = layout
  if (count && (count - 1) * stride + size > bytes.length) throw cutShort()
  const numbers = new ARRAY_KINDS[layout.type](gather(bytes, count, size, stride, bigEndian))
  const isBig = numbers instanceof BigInt64Array || numbers instanceof BigUint64Array
  return isBig ? Float64Array.from<bigint>(numbers, Number) : numbers
}
