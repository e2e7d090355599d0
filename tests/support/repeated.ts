import { linkSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { frameFileName } from '../../src/main/project/files'
import { Session } from '../../src/main/project/session'
import { formatSkeletonHeader, formatSkeletonRows } from '../../src/shared/formats/skeleton-csv'
import { range } from '../../src/shared/numbers'

/** A session at `path` that goes round and round the one at `from`, by hard links. Returns `path`. */
export async function repeatSession(from: string, path: string, { frames, acceptedEvery = 1 }): Promise<string> {
  const source = await Session.open(from)
  const sourceOf = (frame: number) => frame % source.frames.length
  for (const folder of ['depth', 'labels']) mkdirSync(join(path, folder), { recursive: true })
  linkSync(join(from, 'session.json'), join(path, 'session.json'))
  for (const frame of range(frames)) {
    for (const folder of frame % acceptedEvery ? ['depth'] : ['depth', 'labels']) {
      linkSync(source.framePath(folder, sourceOf(frame)), join(path, folder, frameFileName(frame)))
    }
  }
  const bodies = await Promise.all(source.frames.map((frame) => source.readBodies(frame)))
  const rows = range(frames).map((frame) => formatSkeletonRows(frame, bodies[sourceOf(frame)]))
  writeFileSync(join(path, 'skeleton.csv'), formatSkeletonHeader() + rows.join(''))
  return path
}
