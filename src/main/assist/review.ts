// Accepted frames, ranked by how much a model that did not train on them disagrees.
import { type Disagreement, disagreementOf, worstFirst } from '../../shared/assist/disagreement'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { Random } from '../../shared/random'
import { adaptPasses } from '../../shared/segment/training'
import { overFrames, type Pace } from '../jobs/over-frames'
import type { Session } from '../project/session'
import { readAllExamples } from '../segment/examples'
import { listLabelledFrames } from '../segment/labelled-frames'
import { loadSegmentationModel } from '../segment/models'
import { predictionTrade } from '../segment/predict'

type Reviewed = Disagreement & { session: string; frame: number }

const MOST_TRAINING_FRAMES = 100
/** A mistake is often carried through neighbouring frames, so whole runs of frames stay on one side. */
const RUNS = 8

export const reviewTrade = predictionTrade('review', async (guess, { session, frame }) =>
  disagreementOf(await session.readLabels(frame), guess),
)

/** The worst first. Each half of the frames is judged by the starter model, adapted to the other half. */
export async function reviewFrames(
  sessions: readonly Session[],
  report: ReportProgress = ignoreProgress,
  threads = 1,
  onDamage?: Pace['onDamage'],
): Promise<Reviewed[]> {
  const starter = await loadSegmentationModel()
  const accepted = (await listLabelledFrames(sessions)).filter(({ state }) => state === 'accepted')
  const halfOf = (index: number) => Math.floor((index * Math.min(RUNS, accepted.length)) / accepted.length) % 2
  const reviewed: Reviewed[] = []
  for (const half of [0, 1]) {
    const judged = accepted.filter((_, index) => halfOf(index) === half)
    const others = accepted.filter(({ locked }, index) => halfOf(index) !== half && !locked)
    const stretch = (from: number, to: number) => stretchOf(report, (half + from) / 2, (half + to) / 2)
    const taught = new Random(1).sample(others, MOST_TRAINING_FRAMES)
    const examples = await readAllExamples(taught, stretch(0, 0.1), 1, onDamage)
    const judge = await adaptPasses(starter, examples, { seed: 1, report: stretch(0.1, 0.5) })
    const pace = { stage: 'Comparing labels', report: stretch(0.5, 1), threads, onDamage }
    for await (const [{ session, frame }, disagreement] of overFrames(reviewTrade, judge, judged, pace)) {
      reviewed.push({ session: session.path, frame, ...disagreement })
    }
  }
  return reviewed.sort(worstFirst)
}
