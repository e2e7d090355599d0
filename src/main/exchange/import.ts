import { resolve } from 'node:path'
import type { ImportSource } from '../../shared/api/exchange'
import type { ImportReport } from '../../shared/exchange/reports'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { buildFolder } from '../project/files'
import { SessionWriter } from '../project/session-writer'
import { openRecording } from './recording'

export interface ImportRequest extends ImportSource {
  /** The new session's folder. */
  out: string
  /** Who was recorded. */
  subject?: string
}

export async function importSession(
  request: ImportRequest,
  report: ReportProgress = ignoreProgress,
): Promise<ImportReport> {
  const { camera, frameCount, notes, jointNames, frames } = await openRecording(request)
  const counts = { frames: 0, labelledFrames: 0, skeletonFrames: 0, hiddenPoints: 0 }
  const out = resolve(request.out)
  await buildFolder(out, async (folder) => {
    const writer = await SessionWriter.create(folder, { subject: request.subject ?? '', camera }, jointNames)
    for await (const frame of frames()) {
      await writer.add(frame.frame, frame)
      counts.labelledFrames += Number(!!frame.labels)
      counts.skeletonFrames += Number(!!frame.bodies?.length)
      counts.hiddenPoints += frame.hiddenPoints
      report({ stage: 'Importing frames', done: ++counts.frames / frameCount })
    }
  })
  return { session: request.out, camera, ...counts, notes }
}
