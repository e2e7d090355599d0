// The one undo history. A step is a list of files with what each held before; undoing swaps those bytes with the
// present ones, last file first. So whatever order was safe against a crash going forwards is safe going back.
import { rm } from 'node:fs/promises'
import type { HistoryEnds, Place, StepSummary } from '../../shared/api/label'
import { atFile } from '../../shared/errors'
import type { JobControl } from '../jobs/jobs'
import { readIfPresent, writeAtomically } from '../project/files'
import { Spill, type Spilled } from './spill'

/** A file, and what changes for the user when it does. */
export interface Subject {
  path: string
  place: Place
  affects: 'labels' | 'people'
  /** False where losing the file to a power cut would lose no work. */
  durable?: boolean
}

interface Change extends Subject {
  /** The bytes that are not in the file now; none if there was no file. */
  other?: Spilled
}

export type Direction = 'undo' | 'redo'

export class Step {
  readonly changes: Change[] = []
  /** How many of the changes are in force. It lies in between only if undoing met a full disk or the like. */
  applied = 0
  /** An undone step takes no more changes, which stops the job that was making them. */
  undone = false
  /** The store's revision when the step began. */
  began = Infinity

  constructor(readonly summary: StepSummary) {}
}

/** No bytes remove the file. */
export const replaceFile = (path: string, bytes: Uint8Array | undefined, { durable }: { durable?: boolean }) =>
  bytes ? writeAtomically(path, bytes, { durable }) : atFile(path, () => rm(path, { force: true }))

export class History {
  private done: Step[] = []
  private undone: Step[] = []
  private readonly spill = new Spill()

  get ends(): HistoryEnds {
    return { undo: this.done.at(-1)?.summary, redo: this.undone.at(-1)?.summary }
  }

  /** Runs `write`, which changes one file, as part of `step`. A step joins the history with its first change. */
  async record(step: Step, subject: Subject, write: () => Promise<void>): Promise<void> {
    const other = await this.keep(subject.path)
    await write()
    step.changes.push({ ...subject, other })
    if (step.applied++ === 0) this.done.push(step)
    this.undone = []
  }

  next(direction: Direction): Step | undefined {
    return (direction === 'undo' ? this.done : this.undone).at(-1)
  }

  /** Undoes or redoes the next step. Cancel puts back what it has changed so far. */
  async travel(direction: Direction, control?: JobControl): Promise<void> {
    const step = this.next(direction)
    if (!step) return
    const start = step.applied
    step.undone = true
    try {
      await this.apply(step, direction === 'undo' ? 0 : step.changes.length, control)
    } catch (error) {
      if (control?.signal.aborted) await this.apply(step, start)
      throw error
    }
    if (direction === 'undo') this.undone.push(...this.done.splice(-1))
    else this.done.push(...this.undone.splice(-1))
  }

  /** Drops the steps that touched a session which is no longer there. */
  keepOnly(isPresent: (session: string) => boolean): void {
    const stays = ({ changes }: Step) => [...new Set(changes.map(({ place }) => place.session))].every(isPresent)
    this.done = this.done.filter(stays)
    this.undone = this.undone.filter(stays)
  }

  close(): void {
    this.spill.close()
  }

  /** Puts the step's first `count` changes in force, and no others. */
  private async apply(step: Step, count: number, control?: JobControl): Promise<void> {
    while (step.applied !== count) {
      control?.signal.throwIfAborted()
      control?.report({ stage: 'Restoring frames', done: 1 - Math.abs(count - step.applied) / step.changes.length })
      const next = step.applied + Math.sign(count - step.applied)
      await this.swap(step.changes[Math.min(step.applied, next)])
      step.applied = next
    }
  }

  private async swap(change: Change): Promise<void> {
    const present = await this.keep(change.path)
    await replaceFile(change.path, change.other && this.spill.get(change.other), change)
    change.other = present
  }

  private async keep(path: string): Promise<Spilled | undefined> {
    const bytes = await readIfPresent(path, (bytes) => bytes)
    return bytes && this.spill.put(bytes)
  }
}
