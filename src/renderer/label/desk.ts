// The frame in hand. It shows what is saved, with the edits still on their way and the present gesture laid over it.
// It knows nothing of the page, so tests drive it against a real workstation.
import { createStore } from 'zustand/vanilla'
import { keyOf, type Place, type Recorded, type Timeline } from '../../shared/api/label'
import { applyPaint, peopleOfMask } from '../../shared/depth/person-mask'
import type { Vec3 } from '../../shared/depth/vector'
import { messageOf } from '../../shared/errors'
import type { Canvas } from '../../shared/labels/canvas'
import { applyEdit, type Edit } from '../../shared/labels/edits'
import type { Gesture, PointerAction } from '../../shared/labels/gestures'
import { type FrameState, isOpen, type Work } from '../../shared/labels/work'
import type { ScreenPoint } from '../../shared/view/projection'
import { FrameCache, type LabelRemote } from './frame-cache'
import { Outbox } from './outbox'

export type Change = Edit | { kind: 'people'; pixels: Uint32Array; value: number }

export interface OpenFrame extends Recorded {
  place: Place
  work: Work
  state: FrameState
}

export interface DeskState {
  /** Where the user has asked to be. `open` follows as soon as that frame is read. */
  place?: Place
  timeline?: Timeline & { session: string }
  open?: OpenFrame
  /** Why `place` cannot be shown. */
  problem?: string
  /** Whether only its labels are at fault. */
  labelsDamaged?: boolean
  outline?: Vec3[]
  gesturing: boolean
  /** Whether a change is shown that the user has not let go of. */
  trying: boolean
  /** Edits that are not yet on disk, and why if that is for a fault. */
  unsaved: number
  failure?: string
  busy: boolean
}

/** Whether the user is waiting for a frame or for an action, which should then have the workstation to itself. */
export const isWaiting = ({ place, open, problem, busy, failure }: DeskState): boolean =>
  (busy && !failure) || (!problem && place !== undefined && (!open || keyOf(open.place) !== keyOf(place)))

/** As offsets in the timeline, in the order in which they are fetched. */
const NEIGHBOURS = [1, -1, 2, 3]

/** A scrub asks for its next frame sooner than this, and would have to wait behind a neighbour of the last. */
const NEIGHBOURS_WAIT_MS = 25

/** A bulk step changes states far more often than is worth drawing. */
const REDRAW_MS = 40

export class Desk {
  readonly store = createStore<DeskState>(() => ({ gesturing: false, trying: false, unsaved: 0, busy: false }))
  readonly outbox = new Outbox<{ place: Place; change: Change }>(() => this.show())
  /** A frame that is likely to be asked for next, besides the neighbours. */
  upcoming?: () => Place | undefined
  private readonly cache: FrameCache
  private gesture?: Gesture<Change>
  private trial?: Change
  private fetching = false
  private resting?: ReturnType<typeof setTimeout>
  private redrawing?: ReturnType<typeof setTimeout>
  private opening?: Promise<Timeline>
  /** What `open` was last made from. */
  private inputs: object[] = []

  constructor(private readonly label: LabelRemote) {
    this.cache = new FrameCache(label)
    label.on('changed', ({ state, revision, ...place }) => {
      const { timeline } = this.state
      if (timeline?.session === place.session) {
        timeline.states.set(place.frame, state)
        this.redrawing ??= setTimeout(() => {
          this.redrawing = undefined
          this.store.setState(({ timeline }) => ({ timeline: timeline && { ...timeline } }))
        }, REDRAW_MS)
      }
      this.cache.changed(place, revision)
      // The answer to an edit of our own is about to bring the frame with it.
      if (!this.outbox.unsaved.length) this.fetch()
    })
    label.on('peopleChanged', (session) => {
      this.cache.expirePeople((each) => each.session === session)
      this.fetch()
    })
  }

  get state(): DeskState {
    return this.store.getState()
  }

  /** Opens a session at a frame or, with none, at the first that is still open. The last one stays until then. */
  async openSession(session: string, frame?: number): Promise<void> {
    const opening = this.label.timeline(session)
    this.opening = opening
    const timeline = await opening.catch(messageOf)
    if (this.opening !== opening) return
    this.endGesture()
    const nowhere = { place: undefined, open: undefined, labelsDamaged: false }
    if (typeof timeline === 'string') return this.store.setState({ ...nowhere, timeline: undefined, problem: timeline })

    const { frames, states } = timeline
    const first =
      frames.find((each) => (frame === undefined ? isOpen(states.get(each)) : each === frame)) ?? frames.at(0)
    const where = first === undefined ? nowhere : { place: { session, frame: first } }
    this.store.setState({ ...where, timeline: { ...timeline, session }, problem: undefined })
    this.show()
    this.fetch()
  }

  /** Reads again the list of frames, which a recording or a lock may have changed. */
  async refreshTimeline(): Promise<void> {
    const session = this.state.timeline?.session
    const timeline = session && (await this.label.timeline(session).catch(() => undefined))
    if (timeline && this.state.timeline?.session === session)
      this.store.setState({ timeline: { ...timeline, session } })
  }

  /** For when changes may have been missed, or a session's name may have passed to another. */
  forget(): void {
    this.cache.clear()
    this.fetch()
  }

  /** A stroke under way is kept, on the frame where it was made. */
  async go(place: Place): Promise<void> {
    if (place.session !== this.state.timeline?.session) return this.openSession(place.session, place.frame)
    this.opening = undefined
    this.endGesture()
    this.store.setState({ place })
    this.show()
    this.fetch()
  }

  /** Resolves once the frame that was asked for is on screen as it is on disk. */
  async caughtUp(): Promise<void> {
    const { place } = this.state
    if (place && !this.cache.isFresh(place)) await this.cache.fetch(place)
    this.show()
  }

  begin(gesture: Gesture<Change>): void {
    this.gesture = gesture
    this.try(gesture.preview?.())
  }

  /** Returns whether there was a gesture to follow the pointer. */
  follow(action: PointerAction, at: ScreenPoint, canvas: Canvas): boolean {
    const { gesture } = this
    if (gesture?.follow(action, at, canvas)) this.finishGesture()
    else if (gesture) this.try(gesture.preview?.())
    return gesture !== undefined
  }

  finishGesture(): void {
    this.commit(this.gesture?.result())
  }

  /** Returns whether there was one. */
  cancelGesture(): boolean {
    const { gesture } = this
    this.commit(undefined)
    return gesture !== undefined
  }

  /** Keeps what is already shown of the gesture, and drops an outline that was never closed. */
  endGesture(): void {
    if (this.gesture || this.trial) this.commit(this.gesture?.preview ? this.gesture.result() : undefined)
  }

  /** Shows a change without saving it. */
  try(change: Change | undefined): void {
    this.trial = change
    this.show()
  }

  /** Ends the gesture or trial, and saves `change` in the frame that is shown. */
  commit(change: Change | undefined): void {
    this.gesture = undefined
    this.trial = undefined
    const place = this.state.open?.place
    if (place && change) this.outbox.save({ place, change }, () => this.send(place, change))
    else this.show()
  }

  /** In the middle of a gesture, undoing takes back only that. */
  async travel(direction: 'undo' | 'redo'): Promise<void> {
    if (this.cancelGesture()) return
    const step = await this.outbox.run(() => this.label[direction]())
    if (step && keyOf(step.place) !== keyOf(this.state.place ?? step.place)) await this.go(step.place)
  }

  private async send(place: Place, change: Change): Promise<void> {
    if (change.kind === 'people') {
      await this.label.paintPeople({ ...place, ...change })
      this.cache.expirePeople((each) => keyOf(each) === keyOf(place))
      await this.cache.fetch(place)
    } else this.cache.keep(place, await this.label.edit({ ...place, edit: change }))
    this.fetch()
  }

  /** One frame is fetched at a time, and always the most wanted, so that scrubbing builds no backlog. */
  private async fetch(): Promise<void> {
    if (this.fetching) return
    this.fetching = true
    clearTimeout(this.resting)
    for (let next = this.mostWanted(); next; next = this.mostWanted()) {
      const wasAskedFor = next === this.state.place
      await this.cache.fetch(next)
      // While scrubbing, the frame that was asked for a moment ago is better than an older one.
      this.show(wasAskedFor ? next : undefined)
      if (wasAskedFor && this.mostWanted() !== this.state.place) {
        this.resting = setTimeout(() => this.fetch(), NEIGHBOURS_WAIT_MS)
        break
      }
    }
    this.fetching = false
  }

  private mostWanted(): Place | undefined {
    const { place, timeline } = this.state
    if (!place || timeline?.session !== place.session) return undefined
    const index = timeline.frames.indexOf(place.frame)
    const neighbours = NEIGHBOURS.flatMap((offset) => timeline.frames[index + offset] ?? [])
    const wanted = [place, ...neighbours.map((frame) => ({ ...place, frame })), this.upcoming?.()]
    return wanted.find((each) => each && !this.cache.isFresh(each))
  }

  private show(standIn?: Place): void {
    const { outbox, gesture } = this
    const status = { unsaved: outbox.unsaved.length, failure: outbox.failure, busy: !outbox.isEmpty }
    const place = this.placeToShow(standIn)
    const shown = place && this.frameAt(place)
    this.store.setState({
      ...status,
      ...shown,
      trying: this.trial !== undefined,
      gesturing: gesture !== undefined,
      outline: gesture?.outline,
    })
  }

  /** A gesture keeps its frame on screen. So does the wait for the next one. */
  private placeToShow(standIn?: Place): Place | undefined {
    const { place, open } = this.state
    const isRead = (each?: Place) => {
      const fetched = each && this.cache.peek(each)
      return Boolean(fetched?.recorded || fetched?.problem)
    }
    return this.gesture ? open?.place : [place, standIn, open?.place].find(isRead)
  }

  private frameAt(place: Place): Partial<DeskState> {
    const { recorded, saved, problem } = this.cache.peek(place) ?? {}
    if (!recorded || !saved) return { open: undefined, problem, labelsDamaged: recorded !== undefined }
    const waiting = this.outbox.unsaved.filter((each) => keyOf(each.place) === keyOf(place))
    const changes = [...waiting.map(({ change }) => change), ...(this.trial ? [this.trial] : [])]
    const inputs = [recorded, saved, ...changes]
    if (this.state.open && inputs.length === this.inputs.length && inputs.every((each, at) => each === this.inputs[at]))
      return {}
    this.inputs = inputs

    let [work, people] = [saved.work, recorded.people]
    for (const change of changes) {
      if (change.kind !== 'people') work = applyEdit(work, change)
      else people = withPaint({ ...recorded, people }, change)
    }
    return { open: { ...recorded, place, people, work, state: saved.state }, problem: undefined }
  }
}

function withPaint({ frame, people }: Recorded, { pixels, value }: { pixels: Uint32Array; value: number }) {
  const [mask, painted] = [people.mask.slice(), new Uint8Array(people.mask.length)]
  for (const pixel of pixels) painted[pixel] = value
  applyPaint(frame, mask, painted)
  return peopleOfMask(frame, mask)
}
