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
  /** Scores the scheme first, on held-out people and over folds of frames: eleven more trainings. */
  holdOut?: boolean
}

const MOST_POSTURES = 200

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

/** The same frames and recipe give the same model, on any number of threads. */
export async function trainPostureModel(
  frames: readonly PostureFrame[],
  { scheme = DEFAULT_POSTURE_SCHEME, settings: given, seed = 1, holdOut }: PostureRecipe = {},
  { hire, report = ignoreProgress }: Workers = {},
): Promise<PostureModel> {
  const { examples, lostJoints } = teachable(frames)
  const [postures, settings, random] = [posturesOf(examples), postureSettings(scheme, given), new Random(seed)]
  const scored = holdOut ? 0.85 : 0
  const scores = holdOut
    ? await scoreByBothProtocols(examples, settings, { seed }, { hire, report: stretchOf(report, 0, scored) })
    : []
  const training = stretchOf(report, scored, 1)
  const ensemble = await learnPostureEnsemble(examples, postures, settings, random, {
    hire,
    report: stretchOf(training, 0, 0.6),
  })
  training({ stage: 'Writing the rule book', done: 0.6 })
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
    scores,
  }
  return { postures, features, ensemble, book, known: knownPosesOf(examples, postures, random), record }
}
