// From examples to a model's passes.
import { PART_NAMES } from '../body/parts'
import { type Hire, workAlone } from '../crew'
import { ignoreProgress, type ReportProgress, stretchOf } from '../progress'
import { Random } from '../random'
import { untrainedContext } from './context'
import { type ContextTraining, trainContext } from './context-training'
import { randomDistortion } from './distortion'
import type { Example } from './examples'
import { type Probes, randomOffsets } from './features'
import type { FirstPass } from './first-pass'
import type { Passes } from './passes'
import { samplePoints } from './sampling'
import { fitProjection, type Scheme } from './schemes'
import type { Settings } from './settings'

export interface TrainingOptions {
  seed: number
  hire?: Hire
  report?: ReportProgress
}

const FRESH_RATE = 0.01
const TUNING_RATE = 0.004
/** Going this share of the way back to the starting weights sheds what was particular to the people trained on. */
const KEPT_OF_START = 0.2

export async function trainPasses(
  examples: readonly Example[],
  scheme: Scheme,
  settings: Settings,
  { seed, hire = workAlone, report = ignoreProgress, starter }: TrainingOptions & { starter?: Passes },
): Promise<Passes> {
  requireTwoParts(examples)
  const random = new Random(seed)
  const firstShare = scheme.refines ? 0.15 : 1
  const firstPass = trainFirstPass(examples, scheme, settings, random, stretchOf(report, 0, firstShare))
  const passes = { cellSize: settings.cellSize, firstPass }
  if (!scheme.refines) return passes

  const options = { random, hire, report: stretchOf(report, firstShare, 1) }
  const known = settings.start === 'starter' ? starter?.context : undefined
  if (known) {
    const steps = Math.min(settings.steps, tuningSteps(examples.length))
    return tuned({ ...passes, context: known }, examples, { ...options, steps })
  }
  const context = untrainedContext(random)
  const weights = await trainContext({ ...passes, context }, examples, {
    ...options,
    steps: settings.steps,
    rate: FRESH_RATE,
  })
  return { ...passes, context: { ...context, weights } }
}

/** A `refined` model adjusted to a few examples in a second or two. Its first pass stays as it is. */
export async function adaptPasses(
  start: Passes,
  examples: readonly Example[],
  {
    seed,
    hire = workAlone,
    report = ignoreProgress,
    steps = Math.min(80, tuningSteps(examples.length)),
  }: TrainingOptions & { steps?: number },
): Promise<Passes> {
  const { cellSize, firstPass, context } = start
  if (!context) throw new Error('only a model of the scheme "refined" can be adapted')
  if (!examples.length) return start
  return tuned({ cellSize, firstPass, context }, examples, { steps, random: new Random(seed), hire, report })
}

async function tuned(
  passes: Required<Passes>,
  examples: readonly Example[],
  options: Omit<ContextTraining, 'rate'>,
): Promise<Passes> {
  const { context } = passes
  const learnt = await trainContext(passes, examples, { ...options, rate: TUNING_RATE })
  const weights = learnt.map((weight, index) => weight + KEPT_OF_START * (context.weights[index] - weight))
  return { ...passes, context: { ...context, weights } }
}

/** Few examples get few steps: more would only make the network forget what it knew. */
const tuningSteps = (examples: number): number => Math.round(28 * Math.sqrt(examples))

export function randomProbes(
  { offsets, smallestOffset, largestOffset, differences }: Settings,
  random: Random,
): Probes {
  const signed = differences === 'signed'
  return { offsets: randomOffsets(offsets, smallestOffset, largestOffset, random), capMm: signed ? 300 : 1000, signed }
}

function trainFirstPass(
  examples: readonly Example[],
  scheme: Scheme,
  settings: Settings,
  random: Random,
  report: ReportProgress,
): FirstPass {
  const probes = randomProbes(settings, random)
  // A context pass is trained on distorted people, so the pass that it leans on must know them too.
  const distort = scheme.refines ? randomDistortion : undefined
  report({ stage: 'Learning the projection', done: 0 })
  const projection = fitProjection(
    scheme,
    samplePoints(examples, probes, { count: settings.reducerPoints, random, distort }),
    settings,
  )
  report({ stage: 'Sampling points', done: 0.55 })
  const points = samplePoints(examples, probes, { count: settings.points, random, projection, distort })
  return { probes, projection, classifier: scheme.classify(points, settings, random, stretchOf(report, 0.65, 1)) }
}

/** Training needs something to tell apart. */
export class TooFewParts extends Error {}

function requireTwoParts(examples: readonly Example[]): void {
  const first = examples[0]?.labels.find(Boolean)
  if (!first) throw new TooFewParts('no labelled point lies on a person')
  if (examples.some(({ labels }) => labels.some((part) => part && part !== first))) return
  throw new TooFewParts(`only one part is labelled (${PART_NAMES[first]}), and training needs at least two`)
}
