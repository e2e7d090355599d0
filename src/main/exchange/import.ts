import { basename, resolve } from 'node:path'
import type { Camera } from '../../shared/depth/camera'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { SessionWriter } from '../project/session-writer'
import { buildFolder } from './hidden-folder'
import { openRecording, type RecordingRequest } from './recording'

export interface ImportRequest extends RecordingRequest {
  /** The new session's folder. */
  out: string
  /** Who was recorded. The session's name, if not given. */
  subject?: string
}

export interface ImportReport {
  session: string
  camera: Camera
  frames: number
  labelledFrames: number
  skeletonFrames: number
  /** Points of unorganised clouds that lay behind others or outside the picture. */
  hiddenPoints: number
  /** Whatever had to be assumed. */
  notes: string[]
}

export async function importSession(
  request: ImportRequest,
  report: ReportProgress = ignoreProgress,
  signal?: AbortSignal,
): Promise<ImportReport> {
  const { camera, frameCount, notes, frames } = await openRecording(request)
  const counts = { frames: 0, labelledFrames: 0, skeletonFrames: 0, hiddenPoints: 0 }
  const out = resolve(request.out)
  await buildFolder(out, async (folder) => {
    const writer = await SessionWriter.create(folder, { subject: request.subject ?? basename(out), camera })
    for await (const frame of frames()) {
      signal?.throwIfAborted()
      await writer.add(frame.frame, frame)
      counts.labelledFrames += Number(!!frame.labels)
      counts.skeletonFrames += Number(!!frame.bodies?.length)
      counts.hiddenPoints += frame.hiddenPoints
      report({ stage: 'Importing frames', done: ++counts.frames / frameCount })
    }
  })
  return { session: request.out, camera, ...counts, notes }
}
