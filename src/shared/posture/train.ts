import { ignoreProgress, stretchOf } from '../progress'
import { Random } from '../random'
import { type Example, examplesIn, type PostureFrame, posturesOf } from './examples'
import { FEATURE_SETS } from './feature-sets'
import { knownPosesOf } from './known-poses'
import { fairSample, learnPostureEnsemble, type Workers } from './learn-ensemble'
import type { PostureModel } from './model'
import { writeRuleBook } from './rule-book'
import { scoreByBothProtocols } from './scores'
import { DEFAULT_POSTURE_SCHEME, type PostureScheme, type PostureSettings, postureSettings } from './settings'

export interface PostureRecipe {
  scheme?: PostureScheme
  settings?: Partial<PostureSettings>
  seed?: number
  /** Scores the scheme too, on held-out people and over folds of frames: eleven more trainings. */
  holdOut?: boolean
}

const MOST_POSTURES = 200
const SCORING_SHARE = 0.65

/** The frames that can be learnt from, or an error that says why they are not enough. */
export function teachable(frames: readonly PostureFrame[]): { examples: Example[]; lostJoints: number } {
  const { examples, lostJoints } = examplesIn(frames)
  const postures = posturesOf(examples)
  const lost = lostJoints ? ` (${lostJoints} tagged frames have lost joints)` : ''
  if (!postures.length) throw new Error(`no frame has both a posture and all 20 joints${lost}`)
  if (postures.length === 1)
    throw new Error(`only "${postures[0]}" has frames${lost}; it takes two postures to tell apart`)
  if (postures.length > MOST_POSTURES) {
    throw new Error(`there are ${postures.length} different postures, and a model holds ${MOST_POSTURES} at most`)
  }
  return { examples, lostJoints }
}

/** The same frames and recipe give the same model, on any number of threads. `onUnscored` gets it before its scoring. */
export async function trainPostureModel(
  frames: readonly PostureFrame[],
  { scheme = DEFAULT_POSTURE_SCHEME, settings: given, seed = 1, holdOut }: PostureRecipe = {},
  { hire, report = ignoreProgress, onUnscored }: Workers & { onUnscored?(model: PostureModel): void } = {},
): Promise<PostureModel> {
  const { examples, lostJoints } = teachable(frames)
  const [postures, settings, random] = [posturesOf(examples), postureSettings(scheme, given), new Random(seed)]
  const trained = holdOut ? 1 - SCORING_SHARE : 1
  const training = stretchOf(report, 0, trained)
  const ensemble = await learnPostureEnsemble(examples, postures, settings, random, {
    hire,
    report: stretchOf(training, 0, 0.75),
  })
  training({ stage: 'Writing the rule book', done: 0.75 })
  const features = FEATURE_SETS[settings.features]
  const book = writeRuleBook(ensemble, features, fairSample(examples, settings.frames, random), settings, random)
  const record = {
    scheme,
    seed,
    settings,
    subjects: [...new Set(examples.map(({ subject }) => subject))],
    sessions: [...new Set(examples.map(({ session }) => session))],
    frames: postures.map((name) => examples.filter(({ posture }) => posture === name).length),
    lostJoints,
    scores: [],
  }
  const model = { postures, features, ensemble, book, known: knownPosesOf(examples, postures, random), record }
  if (!holdOut) return model
  onUnscored?.(model)
  const scoring = { hire, report: stretchOf(report, trained, 1) }
  return { ...model, record: { ...record, scores: await scoreByBothProtocols(examples, settings, { seed }, scoring) } }
}
