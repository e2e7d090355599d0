// The only writer of a project's labels. Calls take turns, and each answers once its change is on disk.
import { existsSync } from 'node:fs'
import { Cancelled } from '../../shared/api'
import { type HistoryEnds, keyOf, type Place, type Saved, type StepSummary } from '../../shared/api/label'
import { isLocked } from '../../shared/formats/session-json'
import { applyEdit, type Edit, fitsFrame, nameOf } from '../../shared/labels/edits'
import { type FrameState, isOpen, type Proposal, Source, type Work, withProposal } from '../../shared/labels/work'
import type { JobControl, Jobs } from '../jobs/jobs'
import { encodeLabelFile } from '../project/label-file'
import { isSession, type Session, STATE_FOLDERS } from '../project/session'
import { type Refusal, Unreadable } from './bulk'
import { type Direction, History, replaceFile, Step, type Subject } from './history'

export interface Sessions {
  session(name: string): Promise<Session>
  sessionPath(name: string): string
  requireWritable(): void
}

interface StoreListener {
  /** `touchesAccepted`: what would be trained on is no longer the same. */
  changed(place: Place, change: { state: FrameState; revision: number; touchesAccepted: boolean }): void
  peopleChanged(session: string): void
  history(ends: HistoryEnds): void
}

export const LOCKED: Refusal = 'locked against models'

/** A step of no more files than this is undone in a blink. */
const QUICK_FILES = 50

export class LabelStore {
  private readonly history = new History()
  private readonly revisions = new Map<string, number>()
  private clock = 0
  private turn: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly project: Sessions,
    private readonly listener: StoreListener,
  ) {}

  get ends(): HistoryEnds {
    return this.history.ends
  }

  /** Whatever is done with the step is undone as one. */
  begin(name: string, { session, frame }: Place): Step {
    const step = new Step({ name, place: { session, frame } })
    this.inTurn(() => {
      step.began = this.clock
    })
    return step
  }

  read(place: Place): Promise<Saved> {
    return this.inTurn(async () => {
      const session = await this.project.session(place.session)
      const work = await session.readWork(place.frame)
      return { work, state: session.stateOf(place.frame), revision: this.revisionOf(place) }
    })
  }

  edit(place: Place, edit: Edit): Promise<Saved> {
    return this.changing(place, async (session) => {
      const before = await session.readWork(place.frame)
      if (!fitsFrame(edit, before)) throw new Error('The edit is for a frame of another size')
      const work = applyEdit(before, edit)
      // Blocks are a proposal, so they reopen an accepted frame.
      const state = session.stateOf(place.frame) === 'accepted' && edit.kind !== 'blocks' ? 'accepted' : 'proposed'
      await this.put(this.begin(nameOf(edit), place), session, place, state, work)
      return { work, state, revision: this.revisionOf(place) }
    })
  }

  /** Gives a frame another state. An empty frame has no labels, so that state clears it. */
  mark(step: Step, place: Place, state: FrameState, { openOnly = false } = {}): Promise<Refusal> {
    return this.changing(place, async (session) => {
      const present = session.stateOf(place.frame)
      if (present === state) return `already ${state}`
      if (openOnly && !isOpen(present)) return present
      if (this.changedSince(step, place)) return 'edited meanwhile'
      const work = state === 'empty' ? undefined : await session.readWork(place.frame).catch(Unreadable.from)
      const blank = !work?.labels.some(Boolean)
      if (blank && (state === 'accepted' || (state === 'proposed' && present === 'empty'))) return 'unlabelled'
      await this.put(step, session, place, blank && state === 'proposed' ? 'empty' : state, work)
      return undefined
    })
  }

  /** Lays a proposal under the person's strokes in a frame that is still open. */
  propose(step: Step, place: Place, proposal: Proposal): Promise<Refusal> {
    return this.changing(place, async (session) => {
      const state = session.stateOf(place.frame)
      if (!isOpen(state)) return state
      if (isLocked(session.info, place.frame) && comesFromModel(proposal)) return LOCKED
      if (this.changedSince(step, place)) return 'edited meanwhile'
      if (!proposal.labels.some(Boolean)) return 'without anyone to label'
      const work = await session.readWork(place.frame).catch(Unreadable.from)
      await this.put(step, session, place, 'proposed', withProposal(work, proposal))
      return undefined
    })
  }

  /** Makes an undo step of a change to one of the files that help to find people. */
  correctPeople(place: Place, pathIn: (session: Session) => string, write: (session: Session) => Promise<void>) {
    return this.changing(place, async (session) => {
      const subject = { path: pathIn(session), place, affects: 'people' } as const
      await this.history.record(this.begin('correcting the people', place), subject, () => write(session))
      await this.announce([subject])
    })
  }

  /** Undoes or redoes a step; a long one as a job, with progress and Cancel. */
  travel(direction: Direction, jobs: Jobs): Promise<StepSummary | undefined> {
    return this.inTurn(async () => {
      this.project.requireWritable()
      const step = this.history.next(direction)
      if (!step) return undefined
      const go = (control?: JobControl) =>
        this.history.travel(direction, control).finally(() => this.announce(step.changes))
      const title = `${direction === 'undo' ? 'Undoing' : 'Redoing'} ${step.summary.name}`
      await (step.changes.length > QUICK_FILES ? jobs.run('history', title, go) : go())
      return step.summary
    })
  }

  /** Call it when a session may have been renamed or deleted. */
  forgetMissingSessions(): Promise<void> {
    return this.inTurn(() => {
      this.history.keepOnly((name) => isSession(this.project.sessionPath(name)))
      this.listener.history(this.ends)
    })
  }

  /** Runs `work` once every earlier call has finished, and before any later one starts. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.turn.then(work)
    this.turn = result.catch(() => {})
    return result
  }

  close(): Promise<void> {
    return this.inTurn(() => this.history.close())
  }

  private changing<Result>(place: Place, change: (session: Session) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      this.project.requireWritable()
      const session = await this.project.session(place.session)
      if (!existsSync(session.framePath('depth', place.frame))) {
        throw new Error(`${place.session} has no frame ${place.frame}`)
      }
      return change(session)
    })
  }

  /**
   * The new file is written before the old is removed, and old ones go in rising order of precedence. A crash at any
   * moment thus leaves the frame as it was or as it should be.
   */
  private async put(step: Step, session: Session, place: Place, state: FrameState, work?: Work): Promise<void> {
    if (step.undone) throw new Cancelled()
    const files = STATE_FOLDERS.map(([home, folder]) => ({ home, path: session.framePath(folder, place.frame) }))
    const present = files.filter(({ path }) => existsSync(path))
    const bytes = state === 'empty' ? undefined : work && (await encodeLabelFile(work, session.camera))
    // A bulk step does not wait for the disk where it replaces nothing, since such a file can be made again.
    const durable = present.length > 0 || step.changes.length === 0
    const inOrder = [...files.filter(({ home }) => home === state), ...present.filter(({ home }) => home !== state)]
    const changed: Subject[] = []
    try {
      for (const { home, path } of inOrder) {
        const subject = { path, place, affects: 'labels', durable } as const
        await this.history.record(step, subject, () =>
          replaceFile(path, home === state ? bytes : undefined, { durable }),
        )
        changed.push(subject)
      }
    } finally {
      await this.announce(changed)
    }
  }

  private async announce(changed: Subject[]): Promise<void> {
    const frames = new Map<string, Subject[]>()
    for (const subject of changed) {
      if (subject.affects === 'people') this.listener.peopleChanged(subject.place.session)
      else frames.set(keyOf(subject.place), [...(frames.get(keyOf(subject.place)) ?? []), subject])
    }
    for (const [key, subjects] of frames) {
      const { session: name, frame } = subjects[0].place
      const session = await this.project.session(name)
      const revision = ++this.clock
      this.revisions.set(key, revision)
      const touchesAccepted = subjects.some(({ path }) => path === session.framePath('labels', frame))
      this.listener.changed({ session: name, frame }, { state: session.stateOf(frame), revision, touchesAccepted })
    }
    this.listener.history(this.ends)
  }

  private revisionOf(place: Place): number {
    return this.revisions.get(keyOf(place)) ?? 0
  }

  /** A step must not reach a frame that a later step has changed, or undoing them in turn would mix them up. */
  private changedSince(step: Step, place: Place): boolean {
    return this.revisionOf(place) > step.began
  }
}

const comesFromModel = ({ sources }: Proposal): boolean =>
  typeof sources === 'number' ? sources === Source.Model : sources.includes(Source.Model)
