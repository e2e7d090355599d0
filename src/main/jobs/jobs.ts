import { Cancelled } from '../../shared/api'
import type { jobsApi, RunningJob } from '../../shared/api/jobs'
import { messageOf } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import type { Emit } from '../service'

export interface JobControl {
  report: ReportProgress
  signal: AbortSignal
}

const TELL_INTERVAL_MS = 100
/** Before this share is done, the pace says little about the time left. */
const LEAST_DONE_TO_ESTIMATE = 0.03

/** The long jobs under way, as the window shows them. */
export class Jobs {
  private readonly running = new Map<string, { view: RunningJob; abort: AbortController; ended: Promise<unknown> }>()
  private telling?: NodeJS.Timeout

  constructor(private readonly emit: Emit<typeof jobsApi>) {}

  list(): RunningJob[] {
    return [...this.running.values()].map(({ view }) => view)
  }

  async run<Result>(kind: string, title: string, work: (control: JobControl) => Promise<Result>): Promise<Result> {
    const rival = this.running.get(kind)
    if (rival) throw new Error(`${rival.view.title} is still under way. Wait for it, or cancel it.`)
    const view: RunningJob = { kind, title, stage: 'Starting', done: 0 }
    const abort = new AbortController()
    const began = performance.now()
    const report: ReportProgress = ({ stage, done }) => {
      const seconds = (performance.now() - began) / 1000
      const secondsLeft = done >= LEAST_DONE_TO_ESTIMATE ? (seconds * (1 - done)) / done : undefined
      Object.assign(view, { stage, done, secondsLeft })
      this.telling ??= setTimeout(() => this.tell(), TELL_INTERVAL_MS)
    }
    const ended = Promise.resolve().then(() => work({ report, signal: abort.signal }))
    this.running.set(kind, { view, abort, ended })
    this.tell()
    try {
      return await ended
    } catch (error) {
      if (abort.signal.aborted) throw new Cancelled()
      // The page that asked may have been reloaded since.
      this.emit('failed', messageOf(error))
      throw error
    } finally {
      this.running.delete(kind)
      this.tell()
    }
  }

  /** Resolves once the job has stopped. */
  async cancel(kind: string): Promise<void> {
    const job = this.running.get(kind)
    job?.abort.abort(new Cancelled())
    await Promise.allSettled([job?.ended])
  }

  async cancelAll(): Promise<void> {
    await Promise.all([...this.running.keys()].map((kind) => this.cancel(kind)))
  }

  private tell(): void {
    clearTimeout(this.telling)
    this.telling = undefined
    this.emit('changed', this.list())
  }
}
