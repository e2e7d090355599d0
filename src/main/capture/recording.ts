// Recording a running capture. Frames wait in memory for the disk, so a slow moment loses none.
import type { RecordingCounts } from '../../shared/api/capture'
import { messageOf } from '../../shared/errors'
import type { Capture } from './capture'
import type { SourceFrame } from './source'
import { type NewSession, SourceWriter } from './source-writer'

export interface RecordingPlan extends NewSession {
  keepEvery?: number
  /** It ends at whichever of these comes first, and with neither at `stop`. */
  frames?: number
  seconds?: number
  /** How long a sensor may send nothing. A Kinect that restarts itself is back within this. */
  patienceSeconds?: number
}

export interface Recorded extends RecordingCounts {
  /** Absent when no frame came. */
  path?: string
  problem?: string
}

const MOST_WAITING_BYTES = 400e6

export class Recording {
  /** Never rejects: what was written stays readable, and `problem` says why there is no more. */
  readonly finished: Promise<Recorded>
  readonly stop: (problem?: string) => void
  private readonly writer: SourceWriter
  private writing = Promise.resolve()
  private failure?: string
  private first?: SourceFrame
  private nextCount = 0
  private taken = 0
  private waitingBytes = 0
  private dropped = 0
  private seconds = 0

  constructor(
    capture: Capture,
    private readonly plan: RecordingPlan,
  ) {
    this.writer = new SourceWriter(plan, capture.spec.kind)
    const { patienceSeconds = 10 } = plan
    const onFrame = (frame: SourceFrame) => this.take(frame)
    const onSilence = (seconds: number) => seconds >= patienceSeconds && this.stop(capture.status.problem)
    let stopped: (problem?: string) => void
    this.finished = new Promise<string | undefined>((resolve) => {
      stopped = resolve
    }).then(async (problem) => {
      await this.writing
      return { ...this.counts, path: this.writer.path, problem: this.failure ?? problem }
    })
    this.stop = (problem) => {
      capture.off('frame', onFrame).off('silence', onSilence)
      stopped(problem)
    }
    capture.on('frame', onFrame).on('silence', onSilence)
    capture.ended.then(() => this.stop(capture.status.problem))
  }

  get counts(): RecordingCounts {
    return { frames: this.writer.frames, dropped: this.dropped, seconds: this.seconds, bytes: this.writer.bytes }
  }

  private take(frame: SourceFrame): void {
    const { keepEvery = 1, frames = Infinity, seconds: lastSecond = Infinity } = this.plan
    if (!this.first) [this.first, this.nextCount] = [frame, frame.count]
    const seconds = frame.seconds - this.first.seconds
    if (seconds >= lastSecond) this.stop()
    if (seconds >= lastSecond || frame.count < this.nextCount || this.waitingBytes > MOST_WAITING_BYTES) return
    this.dropped += Math.floor((frame.count - this.nextCount) / keepEvery)
    this.nextCount = frame.count + keepEvery
    this.waitingBytes += frame.depth.byteLength
    this.writing = this.writing.then(() => this.write(frame, seconds))
    if (++this.taken >= frames) this.stop()
  }

  private async write(frame: SourceFrame, seconds: number): Promise<void> {
    this.waitingBytes -= frame.depth.byteLength
    if (this.failure) return
    try {
      await this.writer.add(frame, seconds)
      this.seconds = seconds
    } catch (error) {
      this.failure = messageOf(error)
      this.stop()
    }
  }
}
