import { linkSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { frameFileName } from '../../src/main/project/files'
import { Session } from '../../src/main/project/session'
import { formatSkeletonHeader, formatSkeletonRows } from '../../src/shared/formats/skeleton-csv'
import { DEFAULT_FRAMES_PER_SECOND, formatTimeRow, TIMES_HEADER } from '../../src/shared/formats/times-csv'
import { range } from '../../src/shared/numbers'

/** Returns `path`, now a session that goes round the one at `from` by hard links. `acceptedEvery: 0` leaves no labels. */
export async function repeatSession(from: string, path: string, { frames, acceptedEvery = 1 }): Promise<string> {
  const source = await Session.open(from)
  const sourceOf = (frame: number) => frame % source.frames.length
  for (const folder of ['depth', 'labels']) mkdirSync(join(path, folder), { recursive: true })
  linkSync(join(from, 'session.json'), join(path, 'session.json'))
  for (const frame of range(frames)) {
    for (const folder of frame % acceptedEvery === 0 ? ['depth', 'labels'] : ['depth']) {
      linkSync(source.framePath(folder, sourceOf(frame)), join(path, folder, frameFileName(frame)))
    }
  }
  const bodies = await Promise.all(source.frames.map((frame) => source.readBodies(frame)))
  const rows = range(frames).map((frame) => formatSkeletonRows(frame, bodies[sourceOf(frame)]))
  writeFileSync(join(path, 'skeleton.csv'), formatSkeletonHeader() + rows.join(''))
  const times = range(frames).map((frame) => formatTimeRow(frame, frame / DEFAULT_FRAMES_PER_SECOND))
  writeFileSync(join(path, 'times.csv'), TIMES_HEADER + times.join(''))
  return path
}
