import { FileError } from '../../shared/errors'
import { Source, tally } from '../../shared/labels/work'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { type Evaluation, partConfusion, Scorecard } from '../../shared/segment/evaluation'
import type { Passes } from '../../shared/segment/passes'
import { Segmenter } from '../../shared/segment/segmenter'
import { openSessions } from '../project/session'
import { type LabelledFrame, listLabelledFrames, pathsOf } from './labelled-frames'
import { predictFrame } from './predict'

export type TimedEvaluation = Evaluation & { msPerFrame: number }

/** Scores the accepted ones of `frames`. Undefined when they hold no labelled point. */
export async function evaluateFrames(
  model: Passes,
  frames: readonly LabelledFrame[],
  report: ReportProgress = ignoreProgress,
): Promise<TimedEvaluation | undefined> {
  const [segmenter, scorecard] = [new Segmenter(model), new Scorecard()]
  const accepted = frames.filter(({ state }) => state === 'accepted')
  let milliseconds = 0
  for (const [index, { session, frame }] of accepted.entries()) {
    report({ stage: 'Scoring', done: index / accepted.length })
    const prediction = await predictFrame(segmenter, session, frame)
    const work = await session.readWork(frame)
    milliseconds += prediction.milliseconds
    scorecard.add(
      { session: session.name, frame },
      partConfusion(work.labels, prediction.labels),
      tally(work).sources[Source.Model],
    )
  }
  const result = scorecard.result()
  return result && { ...result, msPerFrame: milliseconds / accepted.length }
}

export async function evaluateSessions(
  model: Passes,
  paths: readonly string[],
  report?: ReportProgress,
): Promise<TimedEvaluation> {
  const sessions = await openSessions(paths)
  const result = await evaluateFrames(model, await listLabelledFrames(sessions), report)
  if (!result) throw new FileError(pathsOf(sessions) || paths.join(', '), 'no accepted labels to score against')
  return result
}
