import { FileError } from '../../shared/errors'
import { Source, tally } from '../../shared/labels/work'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { type Evaluation, partConfusion, Scorecard } from '../../shared/segment/evaluation'
import type { Passes } from '../../shared/segment/passes'
import { overFrames } from '../jobs/over-frames'
import { openSessions } from '../project/session'
import { type LabelledFrame, listLabelledFrames, pathsOf } from './labelled-frames'
import { predictionTrade } from './predict'

export type TimedEvaluation = Evaluation & { msPerFrame: number }

export const scoreTrade = predictionTrade('score', async ({ labels, milliseconds }, { session, frame }) => {
  const work = await session.readWork(frame)
  return { confusion: partConfusion(work.labels, labels), modelMade: tally(work).sources[Source.Model], milliseconds }
})

/** Scores the accepted ones of `frames`. Undefined when they hold no labelled point. */
export async function evaluateFrames(
  model: Passes,
  frames: readonly LabelledFrame[],
  report: ReportProgress = ignoreProgress,
  threads = 1,
): Promise<TimedEvaluation | undefined> {
  const scorecard = new Scorecard()
  const accepted = frames.filter(({ state }) => state === 'accepted')
  const scores = overFrames(scoreTrade, model, accepted, { stage: 'Scoring', report, threads })
  let milliseconds = 0
  for await (const [{ session, frame }, score] of scores) {
    scorecard.add({ session: session.name, frame }, score.confusion, score.modelMade)
    milliseconds += score.milliseconds
  }
  const result = scorecard.result()
  return result && { ...result, msPerFrame: milliseconds / accepted.length }
}

export async function evaluateSessions(
  model: Passes,
  paths: readonly string[],
  report?: ReportProgress,
  threads?: number,
): Promise<TimedEvaluation> {
  const sessions = await openSessions(paths)
  const result = await evaluateFrames(model, await listLabelledFrames(sessions), report, threads)
  if (!result) throw new FileError(pathsOf(sessions) || paths.join(', '), 'no accepted labels to score against')
  return result
}
