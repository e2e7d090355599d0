// Learning while labelling. The model lives in memory alone, so quitting during an update can harm nothing.
import type { Learning } from '../../shared/api/label'
import { messageOf } from '../../shared/errors'
import type { calls } from '../entries/learner'
import { StandingWorker } from '../jobs/standing-worker'
import type { Project } from '../project/project'
import type { LearntModel } from './proposals'

/** The proposal for the next frame, which the user is waiting for, gets this head start. */
const PAUSE_MS = 250

export class Learner {
  /** It stays in use until the next one is ready. */
  model: LearntModel = { version: 0 }
  private learning: Learning = { version: 0, frames: 0, updating: false }
  private state: 'unwanted' | 'on' | 'stopped' = 'unwanted'
  private waiting = false
  private running = false

  constructor(
    private readonly project: Pick<Project, 'sessionNames' | 'sessionPath' | 'readOnly'>,
    private readonly onChange: (learning: Learning) => void,
    private readonly worker = new StandingWorker<typeof calls>('learner'),
  ) {}

  /** Nothing is learnt until somebody labels. */
  start(): Learning {
    if (this.state === 'unwanted' && !this.project.readOnly) {
      this.state = 'on'
      this.update()
    }
    return this.learning
  }

  /** However often it is called, one update runs and at most one waits. */
  update(): void {
    this.waiting = true
    if (!this.running && this.state === 'on') this.run()
  }

  stop(): Promise<void> {
    this.state = 'stopped'
    return this.worker.stop()
  }

  private async run(): Promise<void> {
    this.running = true
    this.tell({ updating: true })
    while (this.waiting) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
      if (this.state !== 'on') return
      this.waiting = false
      try {
        const paths = this.project.sessionNames().map((name) => this.project.sessionPath(name))
        const lesson = await this.worker.calls.learn(paths)
        if (!lesson) continue
        this.model = { version: this.model.version + 1, passes: lesson.passes }
        this.tell({ version: this.model.version, frames: lesson.frames, problem: lesson.problem })
      } catch (error) {
        if (this.state === 'on') this.tell({ problem: messageOf(error) })
      }
    }
    this.running = false
    this.tell({ updating: false })
  }

  private tell(change: Partial<Learning>): void {
    this.learning = { ...this.learning, ...change }
    this.onChange(this.learning)
  }
}
