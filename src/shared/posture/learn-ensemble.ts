import { type Hire, inOrder, workAlone } from '../crew'
import { binRows } from '../learn/ripper/bins'
import { type Ensemble, ensembleOf, listSeeds, ruleLists } from '../learn/ripper/ensemble'
import { clamp, range } from '../numbers'
import { ignoreProgress, type ReportProgress } from '../progress'
import type { Random } from '../random'
import type { Example } from './examples'
import { FEATURE_SETS } from './feature-sets'
import { measurer } from './features'
import { jittered } from './jitter'
import type { PostureSettings } from './settings'

export interface Workers {
  hire?: Hire
  report?: ReportProgress
}

/** A few seconds of each posture are jittered up to this many frames, of which a bag takes at least a third. */
const LEAST_POOL = 900
/** With fewer rows than this over all lists, starting threads takes longer than the learning. */
const ROWS_WORTH_THREADS = 150_000

/** At most `limit` examples; the commonest postures give way first. */
export function fairSample(examples: readonly Example[], limit: number, random: Random): readonly Example[] {
  if (examples.length <= limit) return examples
  const seen = new Map<string, number>()
  const ranked = random.sample(examples).map((example) => {
    const rank = seen.get(example.posture) ?? 0
    seen.set(example.posture, rank + 1)
    return { example, rank }
  })
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, limit)
    .map(({ example }) => example)
}

/** The voting lists alone. Their labels are places in `postures`, and their features `FEATURE_SETS[settings.features]`. */
export async function learnPostureEnsemble(
  allExamples: readonly Example[],
  postures: readonly string[],
  settings: PostureSettings,
  random: Random,
  { hire = workAlone, report = ignoreProgress }: Workers = {},
): Promise<Ensemble> {
  const examples = fairSample(allExamples, settings.frames, random)
  const copies = settings.copies && Math.max(settings.copies, Math.floor(LEAST_POOL / examples.length))
  const measure = measurer(FEATURE_SETS[settings.features])
  const rows = examples.flatMap(({ pose }) =>
    [pose, ...range(copies).map(() => jittered(pose, settings, random))].map(measure),
  )
  const labels = examples.flatMap(({ posture }) => new Array(1 + copies).fill(postures.indexOf(posture)))
  const bagSize = clamp(examples.length, copies && LEAST_POOL / 3, settings.bagFrames)
  const setup = { data: binRows(rows, labels, postures.length), settings: { ...settings, bagSize } }
  const seeds = listSeeds(setup.settings, random)
  const employ = bagSize * seeds.length < ROWS_WORTH_THREADS ? workAlone : hire
  const lists: Ensemble['lists'] = []
  for await (const list of inOrder(employ(ruleLists, setup), seeds)) {
    lists.push(list)
    report({ stage: 'Learning rules', done: lists.length / seeds.length })
  }
  return ensembleOf(lists, setup.data, settings)
}
