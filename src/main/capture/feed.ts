// The source that all screens share. It runs only while somebody wants its frames, and keeps none but the newest.
import { EventEmitter, once } from 'node:events'
import type { SourceStatus } from '../../shared/api/capture'
import { Capture } from './capture'
import type { SourceFrame, SourceSpec } from './source'

export interface Arrival {
  frame: SourceFrame
  /** By `performance.now()`. */
  at: number
  /** Frames since the last one taken that nobody saw. */
  skipped: number
  /** The first one taken since the source started. */
  first: boolean
}

const IDLE_MS = 10_000
const NEXT_TIMEOUT_MS = 500

export class Feed extends EventEmitter<{ status: []; arrival: [] }> {
  spec?: SourceSpec
  private capture?: Capture
  private newest?: Arrival
  private closing: Promise<unknown> = Promise.resolve()
  private holds = 0
  private idle?: NodeJS.Timeout

  get status(): SourceStatus {
    return this.capture?.status ?? { state: 'closed' }
  }

  /** With no spec, there is no source. Resolves once the one before has let go of its device. */
  async choose(spec?: SourceSpec): Promise<void> {
    this.spec = spec
    await this.rest()
  }

  /** Keeps the source running for as long as `work` takes. One that has failed is not started again. */
  async using<Result>(work: (capture: Capture) => Promise<Result>): Promise<Result> {
    this.holds++
    clearTimeout(this.idle)
    try {
      for (let closing: unknown; closing !== this.closing; await closing) closing = this.closing
      if (!this.spec) throw new Error('Choose a source first')
      this.capture ??= this.start(this.spec)
      return await work(this.capture)
    } finally {
      if (!--this.holds) this.idle = setTimeout(() => this.capture?.isOver || this.rest(), IDLE_MS).unref()
    }
  }

  /** The newest frame not yet taken, if there is one soon. */
  next(): Promise<Arrival | undefined> {
    return this.using(async () => {
      if (!this.newest) await once(this, 'arrival', { signal: AbortSignal.timeout(NEXT_TIMEOUT_MS) }).catch(() => {})
      const { newest } = this
      this.newest = undefined
      return newest
    })
  }

  private start(spec: SourceSpec): Capture {
    const capture = new Capture(spec)
    let first = true
    capture.on('frame', (frame) => {
      const passed = this.newest
      this.newest = {
        frame,
        at: performance.now(),
        skipped: passed ? passed.skipped + 1 : 0,
        first: passed?.first ?? first,
      }
      first = false
      this.emit('arrival')
    })
    capture.on('status', ({ problem }) => {
      if (problem) console.error(`capture: ${problem}\n${capture.printed}`.trim())
      this.emit('status')
    })
    queueMicrotask(() => this.emit('status'))
    return capture
  }

  private async rest(): Promise<void> {
    this.closing = Promise.all([this.closing, this.capture?.close()])
    this.capture = undefined
    this.newest = undefined
    this.emit('status')
    await this.closing
  }
}
