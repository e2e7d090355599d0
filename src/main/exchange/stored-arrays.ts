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
import { type ByteSource, ByteStream, fileBytes } from './byte-stream'

const LONGEST_HEADER_BYTES = 4096
const CHUNK_BYTES = 2 ** 18

type Open = () => ByteSource

export interface StoredArray extends ArrayHeader {
  name: string
  /** Starts at the array's header. */
  open: Open
}

async function firstBytes(open: Open): Promise<Uint8Array> {
  const stream = open()
  try {
    return await stream.takeUpTo(LONGEST_HEADER_BYTES)
  } finally {
    stream.close()
  }
}

/** The array's numbers as `count` pieces of `bytes` each. */
export async function* piecesOf(array: StoredArray, count: number, bytes: number): AsyncGenerator<Uint8Array, void> {
  const stream = array.open()
  try {
    await stream.takeUpTo(array.dataOffset)
    for (let taken = 0; taken < count; taken++) {
      const piece = await stream.takeUpTo(bytes)
      if (piece.length < bytes) throw cutShort()
      yield piece
    }
  } finally {
    stream.close()
  }
}

/** A failure reaches the reader through the last stream, so the callback has nothing to do. */
const inflatedBytes = (path: string, start: number, inflate: typeof createInflate): ByteSource =>
  new ByteStream(pipeline(createReadStream(path, { start }), inflate({ chunkSize: CHUNK_BYTES }), () => {}))

async function npyArray(name: string, open: Open): Promise<StoredArray[]> {
  const header = parseNpyHeader(await firstBytes(open))
  return header ? [{ ...header, name, open }] : []
}

export const arraysInNpy = (path: string): Promise<StoredArray[]> => npyArray('array', () => fileBytes(path))

export async function arraysInNpz(path: string): Promise<StoredArray[]> {
  const zip = await openPromise(path)
  const arrays: StoredArray[] = []
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('.npy')) continue
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const open = () => (entry.compressionMethod ? inflatedBytes(path, start, createInflateRaw) : fileBytes(path, start))
    arrays.push(...(await npyArray(basename(entry.fileName, '.npy'), open)))
  }
  return arrays
}

export async function arraysInMat(path: string): Promise<StoredArray[]> {
  checkMatHeader(await firstBytes(() => fileBytes(path)))
  const { size } = await stat(path)
  const arrays: StoredArray[] = []
  for (let offset = MAT_HEADER_BYTES; offset < size; ) {
    const start = offset
    const tag = parseTag(await firstBytes(() => fileBytes(path, start)))
    const open = () =>
      tag.isCompressed ? inflatedBytes(path, start + TAG_BYTES, createInflate) : fileBytes(path, start)
    const variable = parseMatVariable(await firstBytes(open))
    if (variable) arrays.push({ ...variable, open })
    offset += tag.end
  }
  return arrays
}
