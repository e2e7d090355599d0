import { accuracyOf, confusionOf } from '../learn/metrics'
import { winnerOf } from '../learn/ripper/ensemble'
import { type Fold, holdOut, holdOutPeople, randomFolds } from '../learn/splits'
import { range } from '../numbers'
import { ignoreProgress } from '../progress'
import { Random } from '../random'
import { personKey } from '../subject'
import { type Example, posturesOf } from './examples'
import { FEATURE_SETS } from './feature-sets'
import { measurer } from './features'
import { learnPostureEnsemble, type Workers } from './learn-ensemble'
import type { PostureModel, PostureScore } from './model'
import type { PostureSettings } from './settings'

type Protocol = Pick<PostureScore, 'protocol' | 'names'>

interface Scoring {
  seed?: number
  /** The people to hold out; by default, the last three in ten by name. */
  subjects?: string[]
}

const FOLD_COUNT = 10
/** The folds' score is near its ceiling with this many lists, so a larger ensemble is cut down for them. */
const FOLD_LISTS = 100

function scoreOf(protocol: Protocol, postures: string[], truth: string[], named: string[]): PostureScore {
  const placesOf = (names: string[]) => names.map((name) => postures.indexOf(name))
  const confusion = confusionOf(placesOf(truth), placesOf(named), postures.length)
  return { ...protocol, accuracy: accuracyOf(confusion), postures, confusion }
}

/** People, else sessions, as long as every posture is left to train on; else the last frames of each posture. */
export function honestSplit(examples: readonly Example[]): Protocol & Fold {
  const postures = posturesOf(examples)
  for (const origins of [examples, examples.map(({ session }) => ({ subject: '', session }))]) {
    const { kind, ...split } = holdOut(origins)
    const taught = posturesOf(split.train.map((place) => examples[place]))
    if (kind !== 'frames' && taught.length === postures.length) return { protocol: kind, ...split }
  }
  const splits = postures.map((name) => {
    const places = range(examples.length).filter((place) => examples[place].posture === name)
    const { test } = holdOut(places.map(() => ({ subject: '', session: '' })))
    return { train: places.slice(0, test[0] || 1), test: places.slice(test[0] || 1) }
  })
  const [train, test] = [splits.flatMap((split) => split.train), splits.flatMap((split) => split.test)]
  if (!test.length) throw new Error('each posture has one frame, which is too few to score')
  return { protocol: 'frames', names: [], train, test }
}

/** Held-out people, and then the paper's ten folds over frames, which flatter since neighbouring frames are near copies. */
export async function scoreByBothProtocols(
  examples: readonly Example[],
  settings: PostureSettings,
  { seed = 1, subjects }: Scoring,
  { hire, report = ignoreProgress }: Workers = {},
): Promise<PostureScore[]> {
  const [postures, measure] = [posturesOf(examples), measurer(FEATURE_SETS[settings.features])]
  const foldBags = Math.min(settings.bags, Math.ceil(FOLD_LISTS / settings.subspaces))
  let bagsDone = 0
  async function score(
    { protocol, names }: Protocol,
    folds: Fold[],
    bags: number,
    stage: string,
  ): Promise<PostureScore> {
    const named: string[] = []
    for (const { train, test } of folds) {
      const ensemble = await learnPostureEnsemble(
        train.map((place) => examples[place]),
        postures,
        { ...settings, bags },
        new Random(seed),
        {
          hire,
          report: ({ done }) =>
            report({ stage, done: (bagsDone + done * bags) / (settings.bags + FOLD_COUNT * foldBags) }),
        },
      )
      for (const place of test) named.push(postures[winnerOf(ensemble, measure(examples[place].pose))])
      bagsDone += bags
    }
    const truth = folds.flatMap(({ test }) => test.map((place) => examples[place].posture))
    return scoreOf({ protocol, names }, postures, truth, named)
  }
  const split = subjects ? { ...holdOutPeople(examples, subjects), protocol: 'people' as const } : honestSplit(examples)
  const folds = randomFolds(examples.length, FOLD_COUNT, new Random(seed))
  return [
    await score(split, [split], settings.bags, `Scoring on held-out ${split.protocol}`),
    await score({ protocol: 'folds', names: [] }, folds, foldBags, 'Scoring over ten folds'),
  ]
}

/** A posture that the model was not taught gets a row of its own, and counts as wrong. */
export function scoreModel(
  { postures, features, ensemble, record }: PostureModel,
  examples: readonly Example[],
): PostureScore {
  const measure = measurer(features)
  const named = examples.map(({ pose }) => postures[winnerOf(ensemble, measure(pose))])
  const [subjects, sessions] = (['subject', 'session'] as const).map((key) => [
    ...new Set(examples.map((example) => example[key])),
  ])
  const taught = record.subjects.map(personKey)
  const protocol: Protocol = subjects.map(personKey).every((person) => person && !taught.includes(person))
    ? { protocol: 'people', names: subjects }
    : {
        protocol: sessions.some((session) => record.sessions.includes(session)) ? 'trained on' : 'sessions',
        names: sessions,
      }
  const allPostures = [...new Set([...postures, ...posturesOf(examples)])]
  return scoreOf(
    protocol,
    allPostures,
    examples.map(({ posture }) => posture),
    named,
  )
}
