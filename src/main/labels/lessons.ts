// Adapting the starter model to a project's accepted frames, again and again as they grow in number.
import { statSync } from 'node:fs'
import { messageOf } from '../../shared/errors'
import type { Example } from '../../shared/segment/examples'
import type { Passes } from '../../shared/segment/passes'
import { adaptPasses } from '../../shared/segment/training'
import { Session } from '../project/session'
import { testSetOf } from '../project/test-set'
import { readExamples } from '../segment/examples'
import { loadSegmentationModel } from '../segment/models'

/** However large the project, an update sees the newest frames and a fixed draw from the rest. */
const [NEWEST_FRAMES, OLDER_FRAMES] = [40, 80]

export interface Lesson {
  /** Absent when there is nothing to learn from. */
  passes?: Passes
  frames: number
  /** The first fault of a frame that was left out. */
  problem?: string
}

export class Lessons {
  private starter?: Passes
  /** By label file and its time, so that only what has changed is read. */
  private examples?: Map<string, Example[]>

  /** Nothing if the accepted frames are as they were last time. */
  async learn(sessionPaths: string[]): Promise<Lesson | undefined> {
    const chosen = await chooseFrames(sessionPaths)
    const known = this.examples
    if (known?.size === chosen.length && chosen.every(({ key }) => known.has(key))) return undefined

    let problem: string | undefined
    const leaveOut = (error: unknown) => {
      problem ??= messageOf(error)
      return []
    }
    const examples = new Map<string, Example[]>()
    for (const frame of chosen)
      examples.set(frame.key, known?.get(frame.key) ?? (await readExamples(frame).catch(leaveOut)))
    const usable = [...examples.values()].filter((each) => each.length)
    this.starter ??= await loadSegmentationModel()
    const passes = usable.length ? await adaptPasses(this.starter, usable.flat(), { seed: 1 }) : undefined
    this.examples = examples
    return { passes, frames: usable.length, problem }
  }
}

/** A damaged session is reported in the list of sessions. */
const thoseThatWork = async <Value>(readings: Promise<Value>[]): Promise<Value[]> =>
  (await Promise.allSettled(readings)).flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []))

async function chooseFrames(sessionPaths: string[]) {
  const sessions = await thoseThatWork(sessionPaths.map(Session.open))
  const isLocked = testSetOf(sessions)
  const acceptedOf = async (session: Session) =>
    (await session.acceptedFrames()).map((frame) => ({ session, frame, state: 'accepted' as const }))
  const frames = (await thoseThatWork(sessions.map(acceptedOf)))
    .flat()
    .filter(({ session, frame }) => !isLocked(session, frame))
    .map((frame) => {
      const path = frame.session.framePath('labels', frame.frame)
      const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
      return { ...frame, written, key: `${path} ${written}`, lot: lotOf(frame.frame) }
    })
    .sort((a, b) => b.written - a.written)
  const older = frames.slice(NEWEST_FRAMES).sort((a, b) => a.lot - b.lot)
  return [...frames.slice(0, NEWEST_FRAMES), ...older.slice(0, OLDER_FRAMES)]
}

/** Spreads frame numbers evenly over [0, 1), and never changes its mind about one. */
const lotOf = (frame: number): number => (frame * (Math.sqrt(5) - 1) * 0.5) % 1
