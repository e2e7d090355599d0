// What the buttons and keys of the Label screen do to frames.
import { create } from 'zustand'
import { keyOf, type Outcome, type Place, type Proposer, type Stretch } from '../../shared/api/label'
import { pointAt } from '../../shared/depth/frame'
import type { PeopleSettings } from '../../shared/formats/people-json'
import { swapEdit } from '../../shared/labels/figures'
import { type FrameState, isOpen } from '../../shared/labels/work'
import { clamp } from '../../shared/numbers'
import { notifyDone, notifyError } from '../ui/notices'
import { counted, listed } from '../ui/words'
import { queueInUse, setDone } from './queues'
import { setSettings, useSettings } from './settings'
import { clock } from './stopwatch'
import { figuresOf } from './tools'
import { desk, label } from './workbench'

/** With `extend`, the range grows or shrinks to that frame. */
export function goToIndex(index: number, { extend = false } = {}): void {
  const { place, timeline } = desk.state
  if (!place || !timeline) return
  const frame = timeline.frames[clamp(index, 0, timeline.frames.length - 1)]
  if (extend) {
    const { range } = useSettings.getState()
    const anchor =
      range !== WHOLE_SESSION && range?.includes(place.frame) ? range[0] + range[1] - place.frame : place.frame
    setSettings({ range: [Math.min(anchor, frame), Math.max(anchor, frame)] })
  }
  if (frame !== place.frame) desk.go({ session: timeline.session, frame })
}

export function stepBy(offset: number, options?: { extend: boolean }): void {
  const { place, timeline } = desk.state
  if (place && timeline) goToIndex(timeline.frames.indexOf(place.frame) + offset, options)
}

export const WHOLE_SESSION = [0, Infinity] as const

export const selectAll = (): void => setSettings({ range: WHOLE_SESSION })

/** The next frame of the queue or else the next that is neither accepted nor skipped, going round the end. */
function nextOpen(): Place | undefined {
  const queue = queueInUse()
  if (queue) return queue.next
  const { place, timeline } = desk.state
  if (!place || !timeline) return undefined
  const isOther = (frame: number) => frame !== place.frame && isOpen(timeline.states.get(frame))
  const frame = timeline.frames.find((each) => each > place.frame && isOther(each)) ?? timeline.frames.find(isOther)
  return frame === undefined ? undefined : { session: place.session, frame }
}
desk.upcoming = nextOpen

export function goToNextOpen(): void {
  const next = nextOpen()
  if (next) desk.go(next)
  else notifyDone(`No other frame of this ${queueInUse() ? 'list' : 'session'} is open.`)
}

export async function openWithProposal({ session, frame }: Place): Promise<void> {
  desk.go({ session, frame })
  if (!useSettings.getState().proposes) return
  await desk.outbox.run(async () => {
    const { state } = await label.saved({ session, frame })
    if (state === 'empty') await label.prefill({ session, frames: [frame], by: 'best' })
  })
}

/** Until the next frame's proposal is on screen, a second Enter would accept labels that nobody has seen. */
export const useSettling = create(() => false)

/** Accepts or skips the frame in hand, and moves on. */
export async function settle(state: 'accepted' | 'skipped'): Promise<void> {
  desk.endGesture()
  const { open, place, problem } = desk.state
  const seen = place && open && keyOf(open.place) === keyOf(place)
  if (useSettling.getState() || !place || !(seen || (problem && state === 'skipped'))) return
  if (state === 'accepted' && !open?.work.labels.some(Boolean)) {
    return notifyDone('This frame has no labels yet. Prefill it with A, paint it, or skip it with S.')
  }
  const [queue, next, seconds] = [queueInUse(), nextOpen(), clock(place)]
  const proposeFor = useSettings.getState().proposes ? next : undefined
  const settled = desk.outbox.run(() => label.settle({ ...place, state, seconds, next: proposeFor }))
  useSettling.setState(true, true)
  try {
    await Promise.all([settled, next && desk.go(next)])
    if (queue) setDone(queue.name, place, true)
    await desk.caughtUp()
  } catch (error) {
    // The user must not go on in the belief that the frame is dealt with.
    await desk.go(place)
    throw error
  } finally {
    useSettling.setState(false, true)
  }
  if (!next)
    notifyDone(queue ? 'That was the last frame of the list.' : 'Every frame of this session is accepted or skipped.')
}

/** The range, or else the frame in hand. */
export function chosenFrames(): Stretch | undefined {
  const { place, timeline } = desk.state
  if (!place || !timeline) return undefined
  const [first, last] = useSettings.getState().range ?? [place.frame, place.frame]
  const frames = timeline.frames.filter((frame) => frame >= first && frame <= last)
  return frames.length ? { session: place.session, frames } : undefined
}

/** Starts a bulk step once the strokes before it are saved. Later strokes wait only for a `brief` one. */
export async function inBulk(done: string, start: () => Promise<Outcome>, brief = false): Promise<void> {
  desk.endGesture()
  const { running } = await desk.outbox.run(async () => ({ running: brief ? await start() : start() }))
  const { changed, left, problem } = await running
  if (problem) notifyError(problem)
  const reasons = Object.entries(left)
  if (!changed && !reasons.length) return notifyDone('There is no open frame that way.')
  if (changed + reasons.length === 1 && changed) return
  const kept = listed(reasons.map(([reason, count]) => `${counted(count, 'frame')} ${reason}`))
  notifyDone(
    [changed && `${done} ${counted(changed, 'frame')}.`, kept && `Left alone: ${kept}.`].filter(Boolean).join(' '),
  )
}

export async function prefill(by: Proposer = 'joints'): Promise<void> {
  const stretch = chosenFrames()
  if (stretch) await inBulk('Prefilled', () => label.prefill({ ...stretch, by }), stretch.frames.length === 1)
}

const MARKED = { empty: 'Cleared', proposed: 'Reopened', accepted: 'Accepted', skipped: 'Skipped' }

export async function mark(state: FrameState, stretch = chosenFrames()): Promise<void> {
  if (stretch) await inBulk(MARKED[state], () => label.mark({ ...stretch, state }), stretch.frames.length === 1)
}

export async function lock(locked: boolean): Promise<void> {
  const stretch = chosenFrames()
  if (stretch) await desk.outbox.run(() => label.lock({ ...stretch, locked }))
  await desk.refreshTimeline()
}

export function swapSides(personId?: number): void {
  desk.endGesture()
  const { open } = desk.state
  if (open?.work.labels.some(Boolean)) desk.commit(swapEdit(open.work, open.people, figuresOf(open), personId))
}

export async function changePeopleSettings(change: (settings: PeopleSettings) => PeopleSettings): Promise<void> {
  const { place } = desk.state
  if (!place) return
  await desk.outbox.run(async () =>
    label.setPeopleSettings({ ...place, settings: change(await label.peopleSettings(place.session)) }),
  )
}

/** Says that what is seen at `pixel` is a person if it was taken for none, and the other way round. */
export async function togglePerson(pixel: number): Promise<void> {
  const { open } = desk.state
  if (!open) return
  const frame = useSettings.getState().clickHolds ? undefined : open.place.frame
  const pick = { point: pointAt(open.frame, pixel), person: !open.people.mask[pixel], frame }
  await changePeopleSettings((settings) => ({ ...settings, picks: [...(settings.picks ?? []), pick] }))
}
