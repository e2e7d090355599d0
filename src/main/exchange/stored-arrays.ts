// The arrays in NPY, NPZ and MATLAB files, each streamed so that a long recording is never in memory at once.
import { closeSync, openSync, readSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { pipeline, Readable } from 'node:stream'
import { createInflate, createInflateRaw } from 'node:zlib'
import { openPromise } from 'yauzl'
import { checkMatHeader, MAT_HEADER_BYTES, parseMatVariable, parseTag, TAG_BYTES } from '../../shared/formats/mat'
import { type ArrayHeader, parseNpyHeader } from '../../shared/formats/npy'
import { ByteStream, type Chunks } from './byte-stream'

const LONGEST_HEADER_BYTES = 4096
const CHUNK_BYTES = 2 ** 18

type Open = () => Chunks

export interface StoredArray extends ArrayHeader {
  name: string
  /** Starts at the array's header. */
  open: Open
}

function firstBytes(open: Open, count = LONGEST_HEADER_BYTES): Promise<Uint8Array> {
  const stream = new ByteStream(open())
  return stream.takeUpTo(count).finally(() => stream.close())
}

/** The array's numbers as `count` pieces of `bytes` each. */
export async function* piecesOf(array: StoredArray, count: number, bytes: number): AsyncGenerator<Uint8Array, void> {
  const stream = new ByteStream(array.open())
  try {
    await stream.take(array.dataOffset)
    for (let piece = 0; piece < count; piece++) yield await stream.take(bytes)
  } finally {
    stream.close()
  }
}

/** The first chunk is small, since often only a header is wanted. */
function* readFrom(path: string, position = 0): Generator<Uint8Array, void> {
  const file = openSync(path, 'r')
  try {
    for (let size = LONGEST_HEADER_BYTES; ; size = CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(size)
      const length = readSync(file, chunk, { position })
      if (!length) return
      position += length
      yield chunk.subarray(0, length)
    }
  } finally {
    closeSync(file)
  }
}

/** A failure reaches the reader through the last stream, so the callback has nothing to do. */
const unpackFrom = (path: string, start: number, inflate: typeof createInflate): Chunks =>
  pipeline(Readable.from(readFrom(path, start), { objectMode: false }), inflate({ chunkSize: CHUNK_BYTES }), () => {})

async function npyArray(name: string, open: Open): Promise<StoredArray[]> {
  const header = parseNpyHeader(await firstBytes(open))
  return header ? [{ ...header, name, open }] : []
}

export const arraysInNpy = (path: string): Promise<StoredArray[]> => npyArray('array', () => readFrom(path))

export async function arraysInNpz(path: string): Promise<StoredArray[]> {
  const zip = await openPromise(path)
  const arrays: StoredArray[] = []
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('.npy')) continue
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const open = () => (entry.compressionMethod ? unpackFrom(path, start, createInflateRaw) : readFrom(path, start))
    arrays.push(...(await npyArray(basename(entry.fileName, '.npy'), open)))
  }
  return arrays
}

export async function arraysInMat(path: string): Promise<StoredArray[]> {
  checkMatHeader(await firstBytes(() => readFrom(path)))
  const { size } = await stat(path)
  const arrays: StoredArray[] = []
  for (let offset = MAT_HEADER_BYTES; offset < size; ) {
    const start = offset
    const tag = parseTag(await firstBytes(() => readFrom(path, start), TAG_BYTES))
    const open = () => (tag.isCompressed ? unpackFrom(path, start + TAG_BYTES, createInflate) : readFrom(path, start))
    const variable = parseMatVariable(await firstBytes(open))
    if (variable) arrays.push({ ...variable, open })
    offset += tag.end
  }
  return arrays
}
