import { join } from 'node:path'
import { labelsFromJoints } from '../../shared/body/prefill'
import { FileError } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import { OutputFolder } from '../project/output-folder'
import { peopleIn } from '../project/people'
import type { Session } from '../project/session'

/** Writes labels from the skeleton into `folder`, for every frame that has one. */
export async function prefillSession(session: Session, folder: string, report: ReportProgress) {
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
    for (const [index, number] of tracked.entries()) {
      const frame = await session.readFrame(number)
      const { mask } = await peopleIn(session, number, frame, { useSkeleton: true })
      const labels = labelsFromJoints(frame, mask, await session.readBodies(number))
      await output.writeLabels(number, labels, session.camera)
      report({ stage: 'Prefilling', done: (index + 1) / tracked.length })
    }
  })
  return { frames: tracked.length, withoutSkeleton: session.frames.length - tracked.length }
}
