// The same work on each of many stored frames, on as many threads as they are worth.
import { inOrder, type Trade } from '../../shared/crew'
import { FileError } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import { Session } from '../project/session'
import { onThreads } from './pool'

export interface Place {
  session: Session
  frame: number
}

/** A session cannot cross to another thread, but its path can. */
type Task<At> = Omit<At, 'session'> & { path: string; mayBeDamaged: boolean }
type Answer<Result> = { result: Result } | { damage: string }

export interface Pace {
  report: ReportProgress
  threads: number
  /** With this, a frame that cannot be read is left out. Without, it stops the work. */
  onDamage?(problem: string): void
}

/** Fewer are done before another thread has started and warmed up. */
const FRAMES_PER_THREAD = 300

export const placesOf = (session: Session, frames: readonly number[] = session.frames): Place[] =>
  frames.map((frame) => ({ session, frame }))

export function frameTrade<Setup, Result, At extends Place = Place>(
  name: string,
  start: (setup: Setup) => (place: At) => Promise<Result>,
): Trade<Setup, Task<At>, Answer<Result>> {
  return {
    name,
    start(setup) {
      const [work, sessions] = [start(setup), new Map<string, Session>()]
      return async (task) => {
        const session = sessions.get(task.path) ?? (await Session.open(task.path))
        sessions.set(task.path, session)
        try {
          return { result: await work({ ...task, session } as unknown as At) }
        } catch (error) {
          if (task.mayBeDamaged && error instanceof FileError) return { damage: error.message }
          throw error
        }
      }
    },
  }
}

/** Each place with its result, in the order of `places`. */
export async function* overFrames<Setup, Result, At extends Place>(
  trade: Trade<Setup, NoInfer<Task<At>>, Answer<Result>>,
  setup: Setup,
  places: readonly At[],
  { stage, report, threads, onDamage }: Pace & { stage: string },
): AsyncGenerator<[At, Result]> {
  const hire = onThreads(Math.min(threads, Math.floor(places.length / FRAMES_PER_THREAD)))
  const tasks = places.map(({ session, ...rest }) => ({ ...rest, path: session.path, mayBeDamaged: Boolean(onDamage) }))
  let done = 0
  for await (const answer of inOrder(hire(trade, setup), tasks)) {
    if ('result' in answer) yield [places[done], answer.result]
    else onDamage?.(answer.damage)
    report({ stage, done: ++done / places.length })
  }
}
