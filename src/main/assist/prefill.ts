import { join } from 'node:path'
import { labelsFromJoints } from '../../shared/body/prefill'
import { FileError } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import { frameTrade, overFrames, placesOf } from '../jobs/over-frames'
import { frameFileName } from '../project/files'
import { OutputFolder } from '../project/output-folder'
import { peopleIn } from '../project/people'
import { encodeGreyPng } from '../project/png-encoder'
import type { Session } from '../project/session'

export const prefillTrade = frameTrade('prefill', () => async ({ session, frame: number }) => {
  const frame = await session.readFrame(number)
  const { mask } = await peopleIn(session, number, frame, { useSkeleton: true })
  return encodeGreyPng(labelsFromJoints(frame, mask, await session.readBodies(number)), session.camera)
})

/** Writes labels from the skeleton into `folder`, for every frame that has one. */
export async function prefillSession(session: Session, folder: string, report: ReportProgress, threads = 1) {
  const tracked: number[] = []
  for (const number of session.frames) {
    const bodies = await session.readBodies(number)
    if (bodies.some(({ joints }) => Object.keys(joints).length)) tracked.push(number)
  }
  if (!tracked.length) {
    const cause = 'no frame has a skeleton; `limn segment` labels from depth alone'
    throw new FileError(join(session.path, 'skeleton.csv'), cause)
  }
  await OutputFolder.fill(folder, async (output) => {
    const pace = { stage: 'Prefilling', report, threads }
    for await (const [{ frame }, png] of overFrames(prefillTrade, undefined, placesOf(session, tracked), pace)) {
      await output.write(frameFileName(frame), png)
    }
  })
  return { frames: tracked.length, withoutSkeleton: session.frames.length - tracked.length }
}
