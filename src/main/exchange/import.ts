import type { ImportSource } from '../../shared/api/exchange'
import type { ImportReport } from '../../shared/exchange/reports'
import { formatSessionJson } from '../../shared/formats/session-json'
import { formatSkeletonHeader, formatSkeletonRows } from '../../shared/formats/skeleton-csv'
import { formatTimeRow, TIMES_HEADER } from '../../shared/formats/times-csv'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { frameFileName } from '../project/files'
import { OutputFolder } from '../project/output-folder'
import { encodeGreyPng } from '../project/png-encoder'
import { openRecording, type Recording } from './recording'

export interface ImportRequest extends ImportSource {
  /** The new session's folder. */
  out: string
  /** Who was recorded. */
  subject?: string
}

/** Other threads compress this many frames while the next is read. */
const FRAMES_AHEAD = 3

async function* framesWithImages({ camera, frames }: Recording) {
  const waiting = []
  for await (const frame of frames()) {
    const { depth, labels } = frame
    const images = Promise.all([encodeGreyPng(depth, camera), labels && encodeGreyPng(labels, camera)])
    waiting.push(images.then(([depthPng, labelPng]) => ({ ...frame, depthPng, labelPng })))
    if (waiting.length > FRAMES_AHEAD) yield* waiting.splice(0, 1)
  }
  yield* waiting
}

async function writeFrames(recording: Recording, output: OutputFolder, report: ReportProgress) {
  const { frameCount, jointNames } = recording
  const counts = { frames: 0, labelledFrames: 0, skeletonFrames: 0, hiddenPoints: 0 }
  let timedFrames = 0
  for await (const { frame, depthPng, labelPng, bodies, seconds, hiddenPoints } of framesWithImages(recording)) {
    await output.write(`depth/${frameFileName(frame)}`, depthPng)
    if (labelPng) {
      await output.write(`labels/${frameFileName(frame)}`, labelPng)
      counts.labelledFrames++
    }
    if (bodies?.length) {
      const header = counts.skeletonFrames++ ? '' : formatSkeletonHeader(jointNames)
      await output.write('skeleton.csv', header + formatSkeletonRows(frame, bodies, jointNames))
    }
    if (seconds !== undefined) {
      await output.write('times.csv', (timedFrames++ ? '' : TIMES_HEADER) + formatTimeRow(frame, seconds))
    }
    counts.hiddenPoints += hiddenPoints
    report({ stage: 'Importing frames', done: ++counts.frames / frameCount })
  }
  return counts
}

export function importSession(request: ImportRequest, report: ReportProgress = ignoreProgress): Promise<ImportReport> {
  return OutputFolder.fill(request.out, async (output) => {
    const recording = await openRecording(request)
    const { camera, notes } = recording
    await output.write('session.json', formatSessionJson({ subject: request.subject?.trim() ?? '', camera }))
    return { session: request.out, camera, ...(await writeFrames(recording, output, report)), notes }
  })
}
