import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { FileError } from '../../shared/errors'
import { textLines } from '../../shared/formats/joint-lines'
import { MSR_FILE_NAME, parseMsrAction3d } from '../../shared/formats/msr-action3d'
import { parseMsrc12, parseTagstream } from '../../shared/formats/msrc-12'
import { parsePostureCsv } from '../../shared/formats/posture-csv'
import { parseUtkinect, parseUtkinectActions, UTKINECT_FILE_NAME, UTKINECT_LABELS } from '../../shared/formats/utkinect'
import type { PostureFrame } from '../../shared/posture/examples'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { readAs, readIfPresent } from '../project/files'
import { isSession, Session, sessionPathsIn } from '../project/session'
import { testSetOf } from '../project/test-set'
import { type FrameChoice, sessionFrames } from './session-frames'

const tagstreamOf = (path: string): string => path.replace(/(\.\w+)?$/, '.tagstream')

/** The public sets have no header, and differ in how many numbers a line has. */
function numbersInFirstLine(bytes: Uint8Array): number {
  const words = textLines(bytes.subarray(0, 4096)).find(Boolean)?.split(/\s+/) ?? []
  return words.every((word) => !Number.isNaN(Number(word))) ? words.length : 0
}

async function parseFile(path: string, bytes: Uint8Array): Promise<PostureFrame[]> {
  const name = basename(path)
  switch (numbersInFirstLine(bytes)) {
    case 4:
      return parseMsrAction3d(bytes, name)
    case 61: {
      const labels = ['.', '..'].map((folder) => join(dirname(path), folder, UTKINECT_LABELS)).find(existsSync)
      return parseUtkinect(bytes, name, labels ? await readAs(labels, parseUtkinectActions) : undefined)
    }
    case 81:
      return parseMsrc12(bytes, name, await readIfPresent(tagstreamOf(path), parseTagstream))
    default:
      return parsePostureCsv(bytes, name)
  }
}

/** A project stands for its sessions, and any other folder for the skeleton files in it. */
async function sourcesIn(path: string): Promise<string[]> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path]
  if (isSession(path) || existsSync(join(path, 'sessions'))) return sessionPathsIn(path)
  const names = readdirSync(path).filter((name) =>
    [MSR_FILE_NAME, UTKINECT_FILE_NAME, /\.csv$/i].some((form) => form.test(name)),
  )
  if (!names.length) throw new FileError(path, 'not a session or a project, and it holds no skeleton files')
  return names.sort().map((name) => join(path, name))
}

/** Reads posture CSV files, sessions, projects, and the files of MSR Action3D, UTKinect and MSRC-12, each once. */
export async function readPostureFrames(
  paths: readonly string[],
  choice: FrameChoice = {},
  report: ReportProgress = ignoreProgress,
): Promise<PostureFrame[]> {
  const found = (await Promise.all(paths.map(sourcesIn))).flat()
  const sources = [...new Map(found.map((path) => [resolve(path), path])).values()]
  const sessions = await Promise.all(sources.filter(isSession).map(Session.open))
  const isLocked = testSetOf(sessions)
  const lists: PostureFrame[][] = []
  let locked: string | undefined
  for (const [place, path] of sources.entries()) {
    const session = sessions.find((each) => each.path === path)
    if (!session) {
      lists.push(await readAs(path, (bytes) => parseFile(path, bytes)))
      continue
    }
    const stretch = stretchOf(report, place / sources.length, (place + 1) / sources.length)
    const all = await sessionFrames(session, choice, stretch)
    const kept = all.filter(({ frame }) => !(choice.unlocked && isLocked(session, frame)))
    if (kept.length < all.length) locked = path
    lists.push(kept)
  }
  const frames = lists.flat()
  if (locked && !frames.length) throw new FileError(locked, 'every tagged frame is locked as a test set')
  return frames
}
