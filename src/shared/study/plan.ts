// What both studies are asked, and the split of the frames that follows from it.
import { z } from 'zod'
import {
  type Fold,
  holdOut,
  holdOutPeople,
  leaveOnePersonOut,
  type Origin,
  randomFolds,
  randomSplit,
} from '../learn/splits'
import { Random } from '../random'

export const SPLITS = {
  'held-out': 'People held out',
  'leave-one-out': 'Leave one person out',
  '70-30': '70/30 over frames (optimistic)',
  '10-fold': '10-fold over frames (optimistic)',
}

export type SplitName = keyof typeof SPLITS
export const SPLIT_NAMES = Object.keys(SPLITS) as [SplitName, ...SplitName[]]
export const MOST_REPEATS = 100

export const planSchema = z.object({
  split: z.enum(SPLIT_NAMES).default('held-out'),
  /** Who is held out; else the last people by name. */
  subjects: z.array(z.string()).optional(),
  /** All by default. */
  schemes: z.array(z.string()).min(1).optional(),
  seed: z.int().min(0).default(1),
  /** Each repeat takes the next seed. The split and the features stay. */
  repeats: z.int().min(1).max(MOST_REPEATS).default(1),
  /** Only those that differ from each scheme's defaults. */
  settings: z.record(z.string(), z.union([z.number(), z.string()])).default({}),
})

export type Plan = z.infer<typeof planSchema>

export interface Split {
  /** No frame is scored by two folds, and a fold trains on every frame that it does not score. */
  folds: Fold[]
  protocol: string
  optimistic: boolean
}

const NEAR_COPIES = 'Optimistic: the same people, in nearly the same frames, are trained on and scored.'

/** `usual` is the held-out split when the plan names nobody. */
export function splitFor(
  origins: readonly Origin[],
  { split, subjects, seed }: Plan,
  usual = () => holdOut(origins),
): Split {
  if (origins.length < 2) throw new Error('a study needs at least two labelled frames')
  if (subjects && split !== 'held-out') throw new Error('people can be named for scoring only in the held-out split')
  const random = new Random(seed)
  if (split === '70-30') {
    const protocol = `Trained on a random 70% of the frames and scored on the rest. ${NEAR_COPIES}`
    return { folds: [randomSplit(origins.length, random)], protocol, optimistic: true }
  }
  if (split === '10-fold') {
    const folds = randomFolds(origins.length, 10, random)
    return { folds, protocol: `${folds.length}-fold cross-validation over frames. ${NEAR_COPIES}`, optimistic: true }
  }
  if (split === 'leave-one-out') {
    const folds = leaveOnePersonOut(origins)
    if (folds.length < 2) throw new Error('leaving one person out needs two people, and all frames have one subject')
    return {
      folds,
      protocol: `Each of ${folds.length} people scored by models trained on the others.`,
      optimistic: false,
    }
  }

  const { kind, names, ...fold } = subjects ? holdOutPeople(origins, subjects) : usual()
  const scored = {
    people: `of held-out people (${names.join(', ')})`,
    sessions: 'of held-out sessions',
    frames: 'later ones',
  }[kind]
  const optimistic = kind !== 'people'
  const warning = optimistic ? ' Optimistic: holding people out takes two people, and a subject for every frame.' : ''
  const protocol = `Trained on ${fold.train.length} frames, and scored on ${fold.test.length} ${scored}.${warning}`
  return { folds: [fold], protocol, optimistic }
}

/** Those of `known` that the plan asks for, in the order of `known`. */
export function chosenSchemes<Name extends string>(known: readonly Name[], { schemes }: Plan): Name[] {
  const stranger = schemes?.find((name) => !known.includes(name as Name))
  if (stranger !== undefined) throw new Error(`there is no scheme "${stranger}"; choose among ${known.join(', ')}`)
  return known.filter((name) => schemes?.includes(name) ?? true)
}

export function planInWords({ seed, repeats, settings }: Plan): string {
  const seeds = repeats > 1 ? `Seeds ${seed} to ${seed + repeats - 1}` : `Seed ${seed}`
  const changed = Object.entries(settings).map(([name, value]) => `${name} = ${value}`)
  return `${seeds}; ${changed.length ? `${changed.join(', ')}; otherwise ` : ''}default settings.`
}
