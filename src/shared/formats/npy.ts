// numpy's format for one array: a header that is a Python dictionary, then the numbers.
import { bytesOf, headerText, isNumberType, type NumberLayout, viewOf } from './binary'

/** How an array lies in a file. */
export interface ArrayHeader extends NumberLayout {
  shape: number[]
  /** The first index runs fastest, as in MATLAB and Fortran. */
  columnMajor: boolean
  /** Where the numbers start. */
  dataOffset: number
}

const MAGIC = 'NUMPY'
const WRITTEN_HEADER_BYTES = 128

/** Undefined for an array of text or objects. */
export function parseNpyHeader(bytes: Uint8Array): ArrayHeader | undefined {
  const text = headerText(bytes)
  if (bytes.length < 12 || !text.startsWith(MAGIC, 1)) throw new Error('not an NPY file')
  const view = viewOf(bytes)
  const dataOffset = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true)
  if (dataOffset > bytes.length) throw new Error('the NPY header is damaged')
  const dictionary = text.slice(0, dataOffset)
  const shape = /'shape':\s*\(([\d\s,L]*)\)/.exec(dictionary)
  if (!shape) throw new Error('the NPY header is damaged')
  const [, order, type = ''] = /'descr':\s*'([<>|=])(\w+)'/.exec(dictionary) ?? []
  if (!isNumberType(type)) return undefined
  return {
    type,
    bigEndian: order === '>',
    shape: shape[1].match(/\d+/g)?.map(Number) ?? [],
    columnMajor: /'fortran_order':\s*True/.test(dictionary),
    dataOffset,
  }
}

/** `descr` is numpy's name for the type, such as `<u2`. */
export function encodeNpy(values: ArrayBufferView, descr: string, shape: number[]): Uint8Array {
  const dictionary = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }`
  const header = `${`?${MAGIC}\x01\0??${dictionary}`.padEnd(WRITTEN_HEADER_BYTES - 1)}\n`
  const bytes = new Uint8Array(WRITTEN_HEADER_BYTES + values.byteLength)
  new TextEncoder().encodeInto(header, bytes)
  bytes[0] = 0x93
  viewOf(bytes).setUint16(8, WRITTEN_HEADER_BYTES - 10, true)
  bytes.set(bytesOf(values), WRITTEN_HEADER_BYTES)
  return bytes
}
