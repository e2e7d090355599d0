// Files as other tools write them, made without Limn's own encoders.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'
import { encode } from 'fast-png'

/** Writes files under `folder`, and returns `folder`. */
export function writeFiles(folder: string, files: Record<string, Uint8Array | string>): string {
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), data)
  }
  return folder
}

const KINDS = {
  i1: Int8Array,
  u1: Uint8Array,
  i2: Int16Array,
  u2: Uint16Array,
  i4: Int32Array,
  u4: Uint32Array,
  f4: Float32Array,
  f8: Float64Array,
}

export const NUMBER_TYPES = Object.keys(KINDS)

export function packed(type: string, values: ArrayLike<number>, bigEndian = false): Buffer {
  const bytes = Buffer.from(KINDS[type].from(values).buffer)
  return bigEndian && type[1] !== '1' ? bytes[`swap${8 * Number(type[1])}`]() : bytes
}

const bytesOf = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)))

export interface Column {
  name: string
  type: string
  values: number[]
  /** The value is repeated this many times. */
  count?: number
}

const cellOf = ({ values, count = 1 }: Column, row: number) => new Array(count).fill(values[row])
const wordOf = (value: number) => String(value).replace('NaN', 'nan').replace('Infinity', 'inf')

const textRows = (columns: Column[]) =>
  columns[0].values.map((_, row) => `${columns.flatMap((column) => cellOf(column, row).map(wordOf)).join(' ')}\n`)

const packedRows = (columns: Column[], bigEndian = false) =>
  columns[0].values.flatMap((_, row) => columns.map((column) => packed(column.type, cellOf(column, row), bigEndian)))

/** Copies whatever repeats four bytes back, and leaves the rest literal. */
export function lzfOf(bytes: Uint8Array): Buffer {
  const out: number[] = []
  for (let at = 0; at < bytes.length; ) {
    let run = 0
    while (at >= 4 && run < 264 && at + run < bytes.length && bytes[at + run] === bytes[at + run - 4]) run++
    if (run < 3) out.push(0, bytes[at])
    else out.push(...(run < 9 ? [(run - 2) << 5] : [7 << 5, run - 9]), 3)
    at += run < 3 ? 1 : run
  }
  return Buffer.from(out)
}

export function pcdOf(columns: Column[], { encoding = 'binary', height = 1, header = {} } = {}): Buffer {
  const points = columns[0].values.length
  const each = (word) => columns.map(word).join(' ')
  const lines = Object.entries({
    VERSION: '0.7',
    FIELDS: each(({ name }) => name),
    SIZE: each(({ type }) => type[1]),
    TYPE: each(({ type }) => type[0].toUpperCase()),
    COUNT: each(({ count = 1 }) => count),
    WIDTH: points / height,
    HEIGHT: height,
    VIEWPOINT: '0 0 0 1 0 0 0',
    POINTS: points,
    ...header,
    DATA: encoding,
  }).map(([key, value]) => `${key} ${value}\n`)
  if (encoding !== 'binary_compressed')
    return bytesOf(lines, encoding === 'ascii' ? textRows(columns) : packedRows(columns))
  const plain = bytesOf(columns.flatMap((column) => packedRows([column])))
  const squeezed = lzfOf(plain)
  return bytesOf(lines, packed('u4', [squeezed.length, plain.length]), squeezed)
}

const PLY_TYPES = {
  i1: 'char',
  u1: 'uchar',
  i2: 'int16',
  u2: 'ushort',
  i4: 'int',
  u4: 'uint32',
  f4: 'float',
  f8: 'double',
}

export function plyOf(columns: Column[], { format = 'ascii', faces = 'none', info = [] as string[] } = {}): Buffer {
  const [isText, bigEndian] = [format === 'ascii', format === 'binary_big_endian']
  const vertex = {
    header: [
      `element vertex ${columns[0].values.length}`,
      ...columns.map((c) => `property ${PLY_TYPES[c.type]} ${c.name}`),
    ],
    data: isText ? textRows(columns) : packedRows(columns, bigEndian),
  }
  const face = {
    header: ['element face 1', 'property list uchar int vertex_indices'],
    data: isText ? ['3 0 1 2\n'] : [packed('u1', [3]), packed('i4', [0, 1, 2], bigEndian)],
  }
  const elements = { none: [vertex], after: [vertex, face], before: [face, vertex] }[faces]
  const header = ['ply', `format ${format} 1.0`, ...info, ...elements.flatMap(({ header }) => header), 'end_header\n']
  return bytesOf(header.join('\n'), ...elements.map(({ data }) => data))
}

export function npyOf(
  type: string,
  shape: number[],
  values: ArrayLike<number>,
  { fortran = false, bigEndian = false } = {},
) {
  const order = fortran ? 'True' : 'False'
  const text = `{'descr': '${bigEndian ? '>' : '<'}${type}', 'fortran_order': ${order}, 'shape': (${shape},), }\n`
  return bytesOf(Buffer.of(0x93), 'NUMPY\x01\0', packed('u2', [text.length]), text, packed(type, values, bigEndian))
}

const MAT_TYPES = { u1: 2, u2: 4, f4: 7, f8: 9 }

function matElement(type: number, data: Buffer): Buffer {
  if (data.length <= 4) return bytesOf(packed('u2', [type, data.length]), data, Buffer.alloc(4 - data.length))
  return bytesOf(packed('u4', [type, data.length]), data, Buffer.alloc(type === 15 ? 0 : -data.length & 7))
}

/** `values` are in MATLAB's order, first index fastest. */
export function matOf(variables: { name; type; shape; values }[], { compressed = true } = {}): Buffer {
  const elements = variables.map(({ name, type, shape, values }) => {
    const parts = [
      [6, packed('u4', [6, 0])],
      [5, packed('i4', shape)],
      [1, Buffer.from(name)],
      [MAT_TYPES[type], packed(type, values)],
    ]
    const matrix = matElement(14, bytesOf(parts.map(([kind, data]) => matElement(kind, data))))
    return compressed ? matElement(15, deflateSync(matrix)) : matrix
  })
  return bytesOf('MATLAB 5.0 MAT-file'.padEnd(124), '\0\x01IM', elements)
}

export const pgmOf = (width: number, height: number, values: ArrayLike<number>, bigEndian = true): Buffer =>
  bytesOf(`P5 ${width} ${height} 65535\n`, packed('u2', values, bigEndian))

/** TIFF's LZW, which widens its codes one step early. */
function lzwOf(bytes: Uint8Array): Buffer {
  let [table, held, bits] = [new Map<string, number>(), -1, '']
  const put = (code: number) => (bits += code.toString(2).padStart(Math.floor(Math.log2(258 + table.size)) + 1, '0'))
  put(256)
  for (const byte of bytes) {
    const known = held < 0 ? byte : table.get(`${held} ${byte}`)
    if (known === undefined) {
      put(held)
      table.set(`${held} ${byte}`, 258 + table.size)
      if (table.size === 4094 - 258) {
        put(256)
        table = new Map()
      }
    }
    held = known ?? byte
  }
  put(held)
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)))
}

const packBitsOf = (bytes: Buffer) =>
  Buffer.from(
    bytes.toString('latin1').replace(/(.)\1{0,127}/gs, (run) => String.fromCharCode((257 - run.length) & 255) + run[0]),
    'latin1',
  )

const TIFF_COMPRESSIONS = { 1: (bytes) => bytes, 5: lzwOf, 8: deflateSync, 32773: packBitsOf }

/** One grey page, in one strip. */
export function tiffOf(type: string, width: number, height: number, values: ArrayLike<number>, more = {}): Buffer {
  const data = TIFF_COMPRESSIONS[more[259] ?? 1](packed(type, values))
  const [bits, sampleFormat] = [8 * Number(type[1]), ' uif'.indexOf(type[0])]
  const tags = {
    256: width,
    257: height,
    258: bits,
    262: 1,
    273: 8,
    277: 1,
    278: height,
    279: data.length,
    339: sampleFormat,
    ...more,
  }
  const entries = Object.entries(tags).flatMap(([tag, value]) => [packed('u2', [+tag, 4]), packed('u4', [1, value])])
  return bytesOf(
    'II*\0',
    packed('u4', [8 + data.length]),
    data,
    packed('u2', [entries.length / 2]),
    entries,
    packed('u4', [0]),
  )
}

/** Grey or RGB, 8 or 16 bits, as the data's length and type say. */
export const encodePng = (data: Uint8Array | Uint16Array, { width, height }): Uint8Array =>
  encode({ width, height, data, channels: data.length / (width * height), depth: 8 * data.BYTES_PER_ELEMENT })

/** An indexed image of 1, 2, 4 or 8 bits a pixel. */
export function indexedPngOf(bits: number, width: number, ids: number[]): Buffer {
  const [height, rowBytes] = [ids.length / width, 1 + Math.ceil((width * bits) / 8)]
  const rows = Buffer.alloc(height * rowBytes)
  ids.forEach((id, pixel) => {
    const bit = (pixel % width) * bits
    rows[Math.floor(pixel / width) * rowBytes + 1 + (bit >> 3)] |= id << (8 - bits - (bit & 7))
  })
  return pngOf({ width, height, bits, colourType: 3 }, rows)
}

/** Each of `rows` begins with its filter. */
export function pngOf({ width, height, bits, colourType = 0, interlaced = 0 }, rows: Buffer): Buffer {
  const chunk = (name: string, data: Buffer) =>
    bytesOf(packed('u4', [data.length], true), name, data, packed('u4', [crc32(bytesOf(name, data))], true))
  return bytesOf(
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', bytesOf(packed('u4', [width, height], true), Buffer.of(bits, colourType, 0, 0, interlaced))),
    colourType === 3 ? chunk('PLTE', Buffer.alloc(3 * 2 ** bits)) : '',
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  )
}
