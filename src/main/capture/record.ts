import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RecordingCounts } from '../../shared/api/capture'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { claimEmptyFolder } from '../project/new-folder'
import { Capture } from './capture'
import { Recording, type RecordingPlan } from './recording'
import type { SourceSpec } from './source'

export interface RecordRequest extends Pick<RecordingPlan, 'frames' | 'seconds' | 'keepEvery' | 'patienceSeconds'> {
  source: SourceSpec
  out: string
  /** Left empty if not given: under made-up names, one person's sessions would be scored as different people. */
  subject?: string
  /** Seconds to wait once the sensor runs. */
  countdown?: number
}

const REPORT_INTERVAL_MS = 200

/** Records a source from start to end. `signal` ends it early, which is no fault. */
export async function recordSession(
  request: RecordRequest,
  report: ReportProgress = ignoreProgress,
  signal?: AbortSignal,
): Promise<RecordingCounts & { session: string }> {
  const { source, out, subject = '', countdown, frames = Infinity, seconds = Infinity } = request
  await claimEmptyFolder(out)
  const capture = new Capture(source)
  try {
    if (countdown) await countDown(capture, countdown, report, signal)
    const recording = new Recording(capture, { ...request, subject, path: () => out })
    signal?.addEventListener('abort', () => recording.stop())
    if (signal?.aborted) recording.stop()
    const reporting = setInterval(() => {
      const { counts } = recording
      const done = Math.max(counts.frames / frames, counts.seconds / seconds)
      report({ stage: `Recorded ${counts.frames}, dropped ${counts.dropped}`, done })
    }, REPORT_INTERVAL_MS)
    const { path: _, problem, ...counts } = await recording.finished
    clearInterval(reporting)
    const kept = counts.frames ? `\nFrames kept in ${out}: ${counts.frames}.` : ''
    if (problem || !counts.frames) throw new Error(`${problem ?? 'Stopped before the first frame.'}${kept}`)
    return { session: out, ...counts }
  } finally {
    await capture.close()
  }
}

async function countDown(capture: Capture, seconds: number, report: ReportProgress, signal?: AbortSignal) {
  await once(capture, 'status')
  for (let left = seconds; left > 0 && !capture.isOver && !signal?.aborted; left--) {
    report({ stage: `Recording in ${left}`, done: 0 })
    await sleep(1000)
  }
}
