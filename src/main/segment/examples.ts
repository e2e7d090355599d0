// Reading labelled frames as training examples.
import type { ReportProgress } from '../../shared/progress'
import { type Example, examplesIn } from '../../shared/segment/examples'
import { frameTrade, overFrames, type Pace } from '../jobs/over-frames'
import { peopleIn } from '../project/people'
import type { LabelledFrame } from './labelled-frames'

type FrameToRead = Pick<LabelledFrame, 'session' | 'frame' | 'state'>

export async function readExamples({ session, frame: number, state }: FrameToRead): Promise<Example[]> {
  const frame = await session.readFrame(number)
  const labels = await session.readLabels(number, state === 'accepted' ? 'labels' : 'drafts')
  return examplesIn(frame, await peopleIn(session, number, frame, { useSkeleton: false }), labels)
}

export const examplesTrade = frameTrade('examples', () => readExamples)

export async function readAllExamples(
  frames: readonly FrameToRead[],
  report: ReportProgress,
  threads = 1,
  onDamage?: Pace['onDamage'],
): Promise<Example[]> {
  const [all, pace] = [[] as Example[], { stage: 'Reading frames', report, threads, onDamage }]
  for await (const [, examples] of overFrames(examplesTrade, undefined, frames, pace)) all.push(...examples)
  return all
}
