// Accepted frames, ranked by how much a model that did not train on them disagrees.
import { type Disagreement, disagreementOf, worstFirst } from '../../shared/assist/disagreement'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { Random } from '../../shared/random'
import { Segmenter } from '../../shared/segment/segmenter'
import { adaptPasses } from '../../shared/segment/training'
import type { Session } from '../project/session'
import { readAllExamples } from '../segment/examples'
import { listLabelledFrames } from '../segment/labelled-frames'
import { loadSegmentationModel } from '../segment/models'
import { sight } from './sighting'

type Reviewed = Disagreement & { session: string; frame: number }

const MOST_TRAINING_FRAMES = 100
/** A mistake is often carried through neighbouring frames, so whole runs of frames stay on one side. */
const RUNS = 8

/** The worst first. Each half of the frames is judged by the starter model, adapted to the other half. */
export async function reviewFrames(
  sessions: readonly Session[],
  report: ReportProgress = ignoreProgress,
): Promise<Reviewed[]> {
  const starter = await loadSegmentationModel()
  const accepted = (await listLabelledFrames(sessions)).filter(({ state }) => state === 'accepted')
  const halfOf = (index: number) => Math.floor((index * Math.min(RUNS, accepted.length)) / accepted.length) % 2
  const reviewed: Reviewed[] = []
  for (const half of [0, 1]) {
    const judged = accepted.filter((_, index) => halfOf(index) === half)
    const others = accepted.filter(({ locked }, index) => halfOf(index) !== half && !locked)
    const stretch = (from: number, to: number) => stretchOf(report, (half + from) / 2, (half + to) / 2)
    const examples = await readAllExamples(new Random(1).sample(others, MOST_TRAINING_FRAMES), stretch(0, 0.1))
    const segmenter = new Segmenter(await adaptPasses(starter, examples, { seed: 1, report: stretch(0.1, 0.5) }))
    for (const [index, { session, frame }] of judged.entries()) {
      stretch(0.5, 1)({ stage: 'Comparing labels', done: index / judged.length })
      const { guess } = await sight(session, frame, segmenter)
      reviewed.push({ session: session.path, frame, ...disagreementOf(await session.readLabels(frame), guess) })
    }
  }
  return reviewed.sort(worstFirst)
}
