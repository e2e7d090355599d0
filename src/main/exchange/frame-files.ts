// How each kind of file gives up its frames.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { cameraSchema } from '../../shared/depth/camera'
import { decodeFakenectDepth, fakenectSeconds } from '../../shared/formats/fakenect'
import { decodeKitti } from '../../shared/formats/kitti'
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
import { CAMERA_FILE } from './export-files'
import { inflateUpTo } from './inflate'
import { arraysInMat, arraysInNpy, arraysInNpz } from './stored-arrays'

function readWhole(path: string): Uint8Array {
  checkFrameBytes(statSync(path).size)
  return readFileSync(path)
}

const oneFrame =
  (decode: (bytes: Uint8Array, path: string) => SourceFrame | Promise<SourceFrame>) =>
  (path: string): FrameFile => ({
    count: 1,
    async *frames() {
      yield decode(readWhole(path), path)
    },
  })

function tiffFile(path: string): FrameFile {
  const pages = tiffPagesOf(readWhole(path))
  async function* frames() {
    const bytes = readWhole(path)
    for (const page of pages) yield decodeTiffPage(bytes, page, inflateUpTo)
  }
  return { count: pages.length, frames }
}

const isFakenect = (path: string): boolean => fakenectSeconds(basename(path)) !== undefined

/** Only Limn's own: a lidar's scans are no depth camera's, and a bare .bin file could be anything. */
async function exportedKitti(bytes: Uint8Array, path: string): Promise<SourceFrame> {
  const camera = await readIfPresent(join(dirname(path), CAMERA_FILE), (json) =>
    parseFields(cameraSchema, parseJson(json)),
  )
  if (!camera) throw new Error(`a .bin file is read only as Limn exports it, with a ${CAMERA_FILE} beside it`)
  const labelPath = path.replace(/bin$/i, 'label')
  return { ...decodeKitti(bytes, existsSync(labelPath) ? readWhole(labelPath) : undefined), camera }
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
  '.bin': oneFrame(exportedKitti),
}

export const extensionOf = (path: string): string => extname(path).toLowerCase()

export const isFrameFile = (path: string): boolean => extensionOf(path) in OPENERS

export const READABLE_KINDS = Object.keys(OPENERS).join(' ')

export async function openFrameFile(path: string): Promise<FrameFile> {
  const open = OPENERS[extensionOf(path)]
  if (!open) throw new Error(`Limn cannot read this kind of file; it reads ${READABLE_KINDS}`)
  return open(path)
}
