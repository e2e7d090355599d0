import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bodiesFromParts } from '../../shared/body/joints-from-parts'
import { SOLE_BODY_ID } from '../../shared/body/skeleton'
import { FileError } from '../../shared/errors'
import { formatSkeletonHeader, formatSkeletonRows } from '../../shared/formats/skeleton-csv'
import type { ReportProgress } from '../../shared/progress'
import type { Segmenter } from '../../shared/segment/segmenter'
import { writeAtomically } from '../project/files'
import type { Session } from '../project/session'
import { sight } from './sighting'

/** Writes joints found from depth alone, as `skeleton.csv` has them. A frame with nobody keeps a row, left empty. */
export async function writeJoints(session: Session, out: string, segmenter: Segmenter, report: ReportProgress) {
  if (existsSync(out)) throw new FileError(out, 'this file exists; choose a new name, as nothing is overwritten')
  if (!session.frames.length) throw new FileError(join(session.path, 'depth'), 'no depth frames')
  const rows = [formatSkeletonHeader()]
  let withoutPerson = 0
  for (const [index, number] of session.frames.entries()) {
    report({ stage: 'Finding joints', done: index / session.frames.length })
    const { frame, people, guess } = await sight(session, number, segmenter)
    const bodies = bodiesFromParts(frame, guess.labels, people)
    if (!bodies.length) withoutPerson++
    rows.push(formatSkeletonRows(number, bodies.length ? bodies : [{ id: SOLE_BODY_ID, joints: {} }]))
  }
  await writeAtomically(out, rows.join(''))
  return { frames: session.frames.length, withoutPerson }
}
