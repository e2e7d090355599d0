import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bodiesFromParts } from '../../shared/body/joints-from-parts'
import { type Body, SOLE_BODY_ID } from '../../shared/body/skeleton'
import { FileError } from '../../shared/errors'
import { formatSkeletonHeader, formatSkeletonRows } from '../../shared/formats/skeleton-csv'
import { steadyBodies } from '../../shared/live/steady-bodies'
import type { ReportProgress } from '../../shared/progress'
import type { Passes } from '../../shared/segment/passes'
import { overFrames, placesOf } from '../jobs/over-frames'
import { writeAtomically } from '../project/files'
import type { Session } from '../project/session'
import { predictionTrade } from '../segment/predict'

export const jointsTrade = predictionTrade('joints', ({ frame, labels, people }) =>
  bodiesFromParts(frame, labels, people),
)

/** Writes joints found from depth alone, as `skeleton.csv` has them. A frame with nobody keeps a row, left empty. */
export async function writeJoints(session: Session, out: string, model: Passes, report: ReportProgress, threads = 1) {
  if (existsSync(out)) throw new FileError(out, 'this file exists; choose a new name, as nothing is overwritten')
  if (!session.frames.length) throw new FileError(join(session.path, 'depth'), 'no depth frames')
  const rows = [formatSkeletonHeader()]
  let bodies: Body[] = []
  let withoutPerson = 0
  const skeletons = overFrames(jointsTrade, model, placesOf(session), { stage: 'Finding joints', report, threads })
  for await (const [{ frame }, found] of skeletons) {
    // People keep their ids, and their joints are not smoothed.
    bodies = steadyBodies(bodies, found, Infinity)
    if (!bodies.length) withoutPerson++
    rows.push(formatSkeletonRows(frame, bodies.length ? bodies : [{ id: SOLE_BODY_ID, joints: {} }]))
  }
  await writeAtomically(out, rows.join(''))
  return { frames: session.frames.length, withoutPerson }
}
