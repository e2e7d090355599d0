// The arrays in NPY, NPZ and MATLAB files, each streamed so that a long recording is never in memory at once.
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { pipeline } from 'node:stream'
import { createInflate, createInflateRaw } from 'node:zlib'
import { openPromise } from 'yauzl'
import { cutShort } from '../../shared/formats/binary'
import { checkMatHeader, MAT_HEADER_BYTES, parseMatVariable, parseTag, TAG_BYTES } from '../../shared/formats/mat'
import { type ArrayHeader, parseNpyHeader } from '../../shared/formats/npy'
import { type ByteSource, ByteStream, type Decode, FileBytes } from './byte-stream'

const LONGEST_HEADER_BYTES = 4096
const CHUNK_BYTES = 2 ** 18

type Open = () => ByteSource

export interface StoredArray extends ArrayHeader {
  name: string
  /** Starts at the array's header. */
  open: Open
}

async function readHeader<Header>(stream: ByteSource, parse: Decode<Header>): Promise<Header> {
  try {
    return await stream.take(LONGEST_HEADER_BYTES, parse)
  } finally {
    stream.close()
  }
}

/** The array's numbers as `count` pieces of `bytes` each, decoded. */
export async function* piecesOf<Piece>(array: StoredArray, count: number, bytes: number, decode: Decode<Piece>) {
  function decodeWhole(piece: Uint8Array): Piece {
    if (piece.length < bytes) throw cutShort()
    return decode(piece)
  }
  const stream = array.open()
  try {
    await stream.take(array.dataOffset, () => {})
    for (let taken = 0; taken < count; taken++) yield stream.take(bytes, decodeWhole)
  } finally {
    stream.close()
  }
}

/** A failure reaches the reader through the last stream, so the callback has nothing to do. */
const inflatedBytes = (path: string, start: number, inflate: typeof createInflate): ByteSource =>
  new ByteStream(pipeline(createReadStream(path, { start }), inflate({ chunkSize: CHUNK_BYTES }), () => {}))

async function npyArray(name: string, open: Open): Promise<StoredArray[]> {
  const header = await readHeader(open(), parseNpyHeader)
  return header ? [{ ...header, name, open }] : []
}

export const arraysInNpy = (path: string): Promise<StoredArray[]> => npyArray('array', () => new FileBytes(path))

export async function arraysInNpz(path: string): Promise<StoredArray[]> {
  const zip = await openPromise(path)
  const arrays: StoredArray[] = []
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('.npy')) continue
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const open = () =>
      entry.compressionMethod ? inflatedBytes(path, start, createInflateRaw) : new FileBytes(path, start)
    arrays.push(...(await npyArray(basename(entry.fileName, '.npy'), open)))
  }
  return arrays
}

export async function arraysInMat(path: string): Promise<StoredArray[]> {
  await readHeader(new FileBytes(path), checkMatHeader)
  const { size } = await stat(path)
  const arrays: StoredArray[] = []
  for (let offset = MAT_HEADER_BYTES; offset < size; ) {
    const start = offset
    const tag = await readHeader(new FileBytes(path, start), parseTag)
    const open = () =>
      tag.isCompressed ? inflatedBytes(path, start + TAG_BYTES, createInflate) : new FileBytes(path, start)
    const variable = await readHeader(open(), parseMatVariable)
    if (variable) arrays.push({ ...variable, open })
    offset += tag.end
  }
  return arrays
}
