// The one undo history. A step is a list of files with what each held before; undoing swaps those bytes with the
// present ones, last file first. So whatever order was safe against a crash going forwards is safe going back.
import { rm } from 'node:fs/promises'
import type { HistoryEnds, Place, StepSummary } from '../../shared/api/label'
import { atFile } from '../../shared/errors'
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

  async undo(onChange: (changes: Subject[]) => Promise<void>): Promise<StepSummary | undefined> {
    const step = this.done.at(-1)
    if (!step) return undefined
    step.undone = true
    try {
      for (; step.applied > 0; step.applied--) await this.swap(step.changes[step.applied - 1])
      this.undone.push(...this.done.splice(-1))
      return step.summary
    } finally {
      await onChange(step.changes)
    }
  }

  async redo(onChange: (changes: Subject[]) => Promise<void>): Promise<StepSummary | undefined> {
    const step = this.undone.at(-1)
    if (!step) return undefined
    try {
      for (; step.applied < step.changes.length; step.applied++) await this.swap(step.changes[step.applied])
      this.done.push(...this.undone.splice(-1))
      return step.summary
    } finally {
      await onChange(step.changes)
    }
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
