// From what the user pointed at to a list of depth files.
import { readdir, stat } from 'node:fs/promises'
import { basename, extname, join } from 'node:path'
import { atFile, FileError } from '../../shared/errors'
import { fakenectSeconds } from '../../shared/formats/fakenect'
import { byName } from '../project/project-names'
import { isSession } from '../project/session'
import { extensionOf, isFrameFile, READABLE_KINDS } from './frame-files'
import { utdSkeletonOf } from './skeleton-files'

export const stemOf = (path: string): string => basename(path, extname(path))

/** The time in a file's name, as TUM RGB-D, ROS and RealSense tools write it: seconds or milliseconds since 1970. */
export function secondsInName(path: string): number | undefined {
  const [stamp, whole] = /(?<!\d)(\d{13}|\d{10})\.\d+/.exec(stemOf(path)) ?? []
  return stamp === undefined ? fakenectSeconds(basename(path)) : Number(stamp) / (whole.length === 13 ? 1000 : 1)
}

/** 2 comes before 10, and a time of 1.25 before one of 1.3. */
function inNaturalOrder(paths: string[]): string[] {
  const timed = paths.map((path) => ({ path, seconds: secondsInName(path) ?? Number.NaN }))
  if (timed.some(({ seconds }) => Number.isNaN(seconds))) return paths.toSorted(byName)
  return timed.sort((a, b) => a.seconds - b.seconds).map(({ path }) => path)
}

export async function visibleFilesIn(folder: string): Promise<string[]> {
  const names = await atFile(folder, () => readdir(folder))
  return names.filter((name) => !name.startsWith('.')).map((name) => join(folder, name))
}

function withoutSkeletons(paths: string[]): string[] {
  const skeletons = new Set(paths.map(utdSkeletonOf))
  return paths.filter((path) => !skeletons.has(path))
}

async function depthFilesIn(folder: string, notes: string[]): Promise<string[]> {
  if (isSession(folder)) throw new FileError(folder, 'this is a session already; open it, or add it to a project')
  const paths = await visibleFilesIn(folder)
  const inner = paths.find((path) => /^depth(_?(images?|frames?))?s?$/i.test(basename(path)))
  if (inner) return depthFilesIn(inner, notes)

  const readable = inNaturalOrder(withoutSkeletons(paths.filter(isFrameFile)))
  // Recorders save colour and infrared pictures beside the depth.
  const named = readable.filter((path) => /depth/i.test(basename(path)))
  const files = named.length ? named : readable
  const leftOut = readable.length - files.length
  if (leftOut) notes.push(`Only files with "depth" in their name were taken; ${leftOut} more were left out.`)
  if (!files.length) throw new FileError(folder, `no depth files in this folder; Limn reads ${READABLE_KINDS}`)
  const kinds = new Set(files.map(extensionOf))
  if (kinds.size > 1)
    throw new FileError(folder, `this folder mixes ${[...kinds].join(' and ')} files; choose those to import`)
  return files
}

export async function listSourceFiles(inputs: string[], notes: string[]): Promise<string[]> {
  const lists: string[][] = []
  for (const input of inNaturalOrder([...new Set(inputs)])) {
    const isFolder = (await atFile(input, () => stat(input))).isDirectory()
    lists.push(isFolder ? await depthFilesIn(input, notes) : [input])
  }
  return withoutSkeletons(lists.flat())
}
