// The same work on each of many stored frames, on as many threads as they are worth.
import { inOrder, type Trade } from '../../shared/crew'
import type { ReportProgress } from '../../shared/progress'
import { Session } from '../project/session'
import { onThreads } from './pool'

export interface Place {
  session: Session
  frame: number
}

/** A session cannot cross to another thread, but its path can. */
type Task<At> = Omit<At, 'session'> & { path: string }

/** Fewer are done before another thread has started and warmed up. */
const FRAMES_PER_THREAD = 300

export const placesOf = (session: Session, frames: readonly number[] = session.frames): Place[] =>
  frames.map((frame) => ({ session, frame }))

export function frameTrade<Setup, Result, At extends Place = Place>(
  name: string,
  start: (setup: Setup) => (place: At) => Promise<Result>,
): Trade<Setup, Task<At>, Result> {
  return {
    name,
    start(setup) {
      const [work, sessions] = [start(setup), new Map<string, Session>()]
      return async (task) => {
        const session = sessions.get(task.path) ?? (await Session.open(task.path))
        sessions.set(task.path, session)
        return work({ ...task, session } as unknown as At)
      }
    },
  }
}

/** Each place with its result, in the order of `places`. */
export async function* overFrames<Setup, Result, At extends Place>(
  trade: Trade<Setup, NoInfer<Task<At>>, Result>,
  setup: Setup,
  places: readonly At[],
  { stage, report, threads }: { stage: string; report: ReportProgress; threads: number },
): AsyncGenerator<[At, Result]> {
  const hire = onThreads(Math.min(threads, Math.floor(places.length / FRAMES_PER_THREAD)))
  const tasks = places.map(({ session, ...rest }) => ({ ...rest, path: session.path }))
  let done = 0
  for await (const result of inOrder(hire(trade, setup), tasks)) {
    yield [places[done], result]
    report({ stage, done: ++done / places.length })
  }
}
