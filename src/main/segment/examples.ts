// Reading labelled frames as training examples. Decoding is much of a short training, so it is spread over threads.
import { type Hire, type Trade, withCrew, workAlone } from '../../shared/crew'
import type { ReportProgress } from '../../shared/progress'
import { type Example, examplesIn } from '../../shared/segment/examples'
import { peopleIn } from '../project/people'
import { Session } from '../project/session'
import type { LabelledFrame } from './labelled-frames'

type FrameToRead = Pick<LabelledFrame, 'session' | 'frame' | 'state'>

/** Fewer are read before a thread has started. */
const FRAMES_WORTH_A_CREW = 200

export async function readExamples({ session, frame: number, state }: FrameToRead): Promise<Example[]> {
  const frame = await session.readFrame(number)
  const labels = await session.readLabels(number, state === 'accepted' ? 'labels' : 'drafts')
  return examplesIn(frame, await peopleIn(session, number, frame, { useSkeleton: false }), labels)
}

export const examplesTrade: Trade<undefined, Omit<FrameToRead, 'session'> & { path: string }, Example[]> = {
  name: 'examples',
  start() {
    const sessions = new Map<string, Session>()
    return async ({ path, ...frame }) => {
      const session = sessions.get(path) ?? (await Session.open(path))
      sessions.set(path, session)
      return readExamples({ ...frame, session })
    }
  },
}

/** In the order of `frames`, on any number of threads. */
export function readAllExamples(
  frames: readonly FrameToRead[],
  report: ReportProgress,
  hire: Hire = workAlone,
): Promise<Example[]> {
  return withCrew((frames.length < FRAMES_WORTH_A_CREW ? workAlone : hire)(examplesTrade, undefined), async (crew) => {
    const examples: Example[][] = []
    const waiting = frames.entries()
    const readWhileAny = async () => {
      for (const [index, { session, frame, state }] of waiting) {
        report({ stage: 'Reading frames', done: index / frames.length })
        examples[index] = await crew.run({ path: session.path, frame, state })
      }
    }
    await Promise.all(Array.from({ length: crew.size }, readWhileAny))
    return examples.flat()
  })
}
