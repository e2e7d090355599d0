import { z } from 'zod'
import { amount, choice, count } from '../setting-kinds'

/** Every setting of the posture method, with the defaults of scheme `robust`. */
export const postureSettingsSchema = z.object({
  features: choice(['all', 'paper', 'angles', 'offsets'], "all, the paper's 219, or only its angles or its offsets"),
  bags: count(1, 2000, 600, 'samples of the frames'),
  subspaces: count(1, 100, 1, 'rule lists learnt from each sample, each with its own features'),
  sampling: choice(['bootstrap', 'plain'], 'whether a sample is drawn with replacement'),
  bagFrames: count(10, 50_000, 3000, 'most frames in a sample'),
  featureShare: amount(0.001, 1, 0.04, 'share of the features that a list may use'),
  thresholds: count(1, 63, 3, 'thresholds of a feature that a list may use'),
  order: choice(
    ['unordered', 'ordered'],
    'learn a posture against all others, or against commoner ones as RIPPER does',
  ),
  pruning: choice(['off', 'on'], 'whether rules are pruned, and stopped by description length'),
  optimisations: count(0, 10, 0, "RIPPER's optimisation rounds"),
  minCovered: count(1, 1000, 2, 'fewest frames that a rule may cover'),
  copies: count(0, 50, 1, 'jittered copies of each frame; more are made where frames are few'),
  boneJitter: amount(0, 45, 4, 'how far a copy swings each bone, in degrees'),
  turnJitter: amount(0, 90, 5, 'how far a copy turns the body, in degrees'),
  frames: count(10, 100_000, 15_000, 'most frames that are sampled for training'),
  bookPoses: count(50, 5000, 600, 'poses for each posture on which the rule book imitates the vote'),
  bookRules: count(1, 50, 8, 'most rules for a posture in the rule book'),
  bookConditions: count(1, 10, 4, 'most conditions of a rule in the rule book'),
})

export type PostureSettings = z.infer<typeof postureSettingsSchema>

const PAPER = {
  features: 'paper',
  bags: 10,
  subspaces: 10,
  bagFrames: 15_000,
  featureShare: 0.5,
  thresholds: 63,
  order: 'ordered',
  pruning: 'on',
  optimisations: 2,
  copies: 0,
  bookPoses: 250,
} as const

export const POSTURE_SCHEMES = {
  robust: { about: 'Best on people it has not seen', settings: {} },
  paper: { about: "Ding et al.'s 100 RIPPER lists", settings: PAPER },
  ripper: {
    about: 'One RIPPER list',
    settings: { ...PAPER, bags: 1, subspaces: 1, sampling: 'plain', featureShare: 1 },
  },
} satisfies Record<string, { about: string; settings: Partial<PostureSettings> }>

export type PostureScheme = keyof typeof POSTURE_SCHEMES
export const POSTURE_SCHEME_NAMES = Object.keys(POSTURE_SCHEMES) as PostureScheme[]
export const DEFAULT_POSTURE_SCHEME: PostureScheme = 'robust'

export const postureSettings = (scheme: PostureScheme, given: Partial<PostureSettings> = {}): PostureSettings =>
  postureSettingsSchema.parse({ ...POSTURE_SCHEMES[scheme].settings, ...given })
