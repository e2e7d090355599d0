// How each kind of file gives up its frames.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { cameraSchema } from '../../shared/depth/camera'
import { decodeFakenectDepth, fakenectSeconds } from '../../shared/formats/fakenect'
import { CAMERA_FILE, decodeKitti } from '../../shared/formats/kitti'
import { checkFrameBytes } from '../../shared/formats/limits'
import { decodePcd } from '../../shared/formats/pcd'
import { decodePgm } from '../../shared/formats/pgm'
import { decodePly } from '../../shared/formats/ply'
import { pngSize } from '../../shared/formats/png'
import type { SourceFrame } from '../../shared/formats/source-frame'
import { decodeTiffPage, tiffPagesOf } from '../../shared/formats/tiff'
import { parseFields, parseJson } from '../../shared/formats/versioned'
import { readIfPresent } from '../project/files'
import { decodeDepthPng } from '../project/png-decoder'
import { arrayFile, type FrameFile } from './array-file'
import { type Decode, FileBytes } from './byte-stream'
import { inflateUpTo } from './inflate'
import { arraysInMat, arraysInNpy, arraysInNpz } from './stored-arrays'

function readWhole<Value>(path: string, decode: Decode<Value>): Value {
  const file = new FileBytes(path)
  try {
    checkFrameBytes(file.size)
    return file.take(file.size, decode)
  } finally {
    file.close()
  }
}

const oneFrame =
  (decode: (bytes: Uint8Array, path: string) => SourceFrame) =>
  (path: string): FrameFile => ({
    count: 1,
    async *frames() {
      yield readWhole(path, (bytes) => decode(bytes, path))
    },
  })

function tiffFile(path: string): FrameFile {
  const pages = readWhole(path, tiffPagesOf)
  if (pages.length === 1) return oneFrame((bytes) => decodeTiffPage(bytes, pages[0], inflateUpTo))(path)
  async function* frames() {
    const bytes = readFileSync(path)
    for (const page of pages) yield decodeTiffPage(bytes, page, inflateUpTo)
  }
  return { count: pages.length, frames }
}

const isFakenect = (path: string): boolean => fakenectSeconds(basename(path)) !== undefined

/** Only Limn's own: a lidar's scans are no depth camera's, and a bare .bin file could be anything. */
async function kittiFile(path: string): Promise<FrameFile> {
  const camera = await readIfPresent(join(dirname(path), CAMERA_FILE), (json) =>
    parseFields(cameraSchema, parseJson(json)),
  )
  if (!camera) throw new Error(`a .bin file is read only as Limn exports it, with a ${CAMERA_FILE} beside it`)
  const labelPath = path.replace(/bin$/i, 'label')
  const readLabels = () => (existsSync(labelPath) ? readFileSync(labelPath) : undefined)
  return oneFrame((bytes) => ({ ...decodeKitti(bytes, readLabels()), camera }))(path)
}

const OPENERS: Record<string, ((path: string) => FrameFile | Promise<FrameFile>) | undefined> = {
  '.png': oneFrame((bytes) => ({ ...pngSize(bytes), values: decodeDepthPng(bytes, pngSize(bytes)) })),
  '.pgm': oneFrame((bytes, path) => (isFakenect(path) ? decodeFakenectDepth(bytes) : decodePgm(bytes))),
  '.tif': tiffFile,
  '.tiff': tiffFile,
  '.npy': async (path) => arrayFile(await arraysInNpy(path)),
  '.npz': async (path) => arrayFile(await arraysInNpz(path)),
  '.mat': async (path) => arrayFile(await arraysInMat(path)),
  '.pcd': oneFrame(decodePcd),
  '.ply': oneFrame(decodePly),
  '.bin': kittiFile,
}

export const extensionOf = (path: string): string => extname(path).toLowerCase()

export const isFrameFile = (path: string): boolean => extensionOf(path) in OPENERS

export const READABLE_KINDS = Object.keys(OPENERS).join(' ')

export async function openFrameFile(path: string): Promise<FrameFile> {
  const open = OPENERS[extensionOf(path)]
  if (!open) throw new Error(`Limn cannot read this kind of file; it reads ${READABLE_KINDS}`)
  return open(path)
}
