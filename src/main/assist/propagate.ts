import { Propagation } from '../../shared/assist/propagation'
import type { Sighting } from '../../shared/assist/surface'
import { FileError } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import type { Segmenter } from '../../shared/segment/segmenter'
import { OutputFolder } from '../project/output-folder'
import type { Session } from '../project/session'
import { sight } from './sighting'

export interface Propagated {
  frame: number
  labels: Uint8Array
  /** The motion was broken on the way here, so these labels are the model's alone. */
  afterJump: boolean
}

export interface Journey {
  from: number
  labels: Uint8Array
  /** In order of travel, forwards or backwards. */
  frames: readonly number[]
  /** A labelled frame just past the last of `frames`. */
  end?: { frame: number; labels: Uint8Array }
}

const LONGEST_PAUSE_SECONDS = 1

/** Follows the motion from a labelled frame, and ends early at a jump. */
export async function* follow(
  session: Session,
  { from, labels, frames }: Journey,
  see: (frame: number) => Promise<Sighting>,
): AsyncGenerator<{ frame: number; labels: Uint8Array }> {
  const key = await see(from)
  if (!key.people.persons.length) return
  const propagation = new Propagation(key, labels)
  let last = from
  for (const frame of frames) {
    const pause = Math.abs((await session.secondsAt(frame)) - (await session.secondsAt(last)))
    const carried = pause <= LONGEST_PAUSE_SECONDS && propagation.advance(await see(frame))
    if (!carried) return
    yield { frame, labels: carried }
    last = frame
  }
}

/**
 * Labels for each of the journey's frames, once. Between two labelled frames, each frame follows the nearer one that
 * no jump cuts it off from. Frames that are cut off come last.
 */
export async function* propagate(session: Session, journey: Journey, segmenter: Segmenter): AsyncGenerator<Propagated> {
  const { frames, end } = journey
  const see = (frame: number) => sight(session, frame, segmenter)
  const open = new Set(frames)
  const walks = [follow(session, journey, see)]
  if (end) walks.push(follow(session, { from: end.frame, labels: end.labels, frames: [...frames].reverse() }, see))
  // The walks take turns until they meet.
  for (let walk = walks.shift(); walk && open.size; walk = walks.shift()) {
    const step = await walk.next()
    if (step.done) continue
    open.delete(step.value.frame)
    yield { ...step.value, afterJump: false }
    walks.push(walk)
  }
  for (const frame of open) yield { frame, labels: (await see(frame)).guess.labels, afterJump: true }
}

/** Writes labels for the `count` frames after (or before) an accepted one, reading no other labels. */
export async function propagateToFolder(
  session: Session,
  { from, count, backwards, out }: { from: number; count: number; backwards?: boolean; out: string },
  segmenter: Segmenter,
  report: ReportProgress,
): Promise<{ frames: number; jumpAt: number | null }> {
  if (!session.frames.includes(from)) throw new FileError(session.path, `there is no frame ${from}`)
  if (!(await session.acceptedFrames()).includes(from)) {
    throw new FileError(session.framePath('labels', from), `frame ${from} has no accepted labels to start from`)
  }
  const labels = await session.readLabels(from)
  if (!labels.some(Boolean)) throw new FileError(session.framePath('labels', from), 'no point is labelled')
  const stepsTo = (frame: number) => (backwards ? from - frame : frame - from)
  const frames = session.frames
    .filter((frame) => stepsTo(frame) > 0 && stepsTo(frame) <= count)
    .sort((a, b) => stepsTo(a) - stepsTo(b))
  if (!frames.length)
    throw new FileError(
      session.path,
      `there is no frame within ${count} ${backwards ? 'before' : 'after'} frame ${from}`,
    )

  let jumpAt: number | null = null
  let written = 0
  await OutputFolder.fill(out, async (output) => {
    for await (const step of propagate(session, { from, labels, frames }, segmenter)) {
      if (step.afterJump) jumpAt ??= step.frame
      await output.writeLabels(step.frame, step.labels, session.camera)
      report({ stage: 'Propagating', done: ++written / frames.length })
    }
  })
  return { frames: written, jumpAt }
}
