import { setImmediate } from 'node:timers/promises'
import { isCancelled } from '../../shared/api'
import type { Outcome, Place, Stretch } from '../../shared/api/label'
import { messageOf } from '../../shared/errors'
import { range } from '../../shared/numbers'
import type { JobControl } from '../jobs/jobs'

/** Why a frame was left as it was, in words that follow "3 frames": nothing if it was changed. */
export type Refusal = string | undefined

/** Stands for a frame that could not be read. The rest of a bulk step goes on without it. */
export class Unreadable extends Error {
  static from(error: unknown): never {
    throw isCancelled(error) ? error : new Unreadable(messageOf(error))
  }
}

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Unreadable) return 'unreadable'
  throw error
}

export function count(outcome: Outcome, refusal: Refusal, frames = 1): void {
  if (refusal) outcome.left[refusal] = (outcome.left[refusal] ?? 0) + frames
  else outcome.changed += frames
}

/** While one frame is saved, the next ones are worked out. */
const FRAMES_AT_ONCE = 3

/** Runs `change` on each frame, leaving room in between for the user's own edits. */
export async function changeFrames(
  { session, frames }: Stretch,
  stage: string,
  change: (place: Place) => Promise<Refusal>,
  control?: JobControl,
): Promise<Outcome> {
  const outcome: Outcome = { changed: 0, left: {} }
  let next = 0
  const failures: unknown[] = []
  async function work() {
    while (next < frames.length && !failures.length) {
      control?.signal.throwIfAborted()
      control?.report({ stage, done: next / frames.length })
      const refusal = await change({ session, frame: frames[next++] }).catch((error) => {
        outcome.problem ??= messageOf(error)
        return asRefusal(error)
      })
      count(outcome, refusal)
      await setImmediate()
    }
  }
  await Promise.all(range(FRAMES_AT_ONCE).map(() => work().catch((error) => failures.push(error))))
  if (failures.length) throw failures[0]
  return outcome
}
