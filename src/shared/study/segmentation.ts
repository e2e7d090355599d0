// The segmentation study. Every model is scored and timed by the code that runs it live.
import { PART_NAMES } from '../body/parts'
import type { Hire } from '../crew'
import type { DepthFrame } from '../depth/frame'
import { findPeople, type People } from '../depth/people'
import { accuracyOf, addConfusions, type Confusion } from '../learn/metrics'
import type { Fold, Origin } from '../learn/splits'
import { median } from '../numbers'
import type { ReportProgress } from '../progress'
import { Random } from '../random'
import { partConfusion } from '../segment/evaluation'
import { type Example, examplesIn } from '../segment/examples'
import type { Passes } from '../segment/passes'
import { settingsFor } from '../segment/scheme-names'
import { SCHEMES } from '../segment/schemes'
import { Segmenter } from '../segment/segmenter'
import type { Settings } from '../segment/settings'
import { trainPasses } from '../segment/training'
import type { Split } from './plan'
import { PointPool } from './point-pool'
import { type SegmentationPlan, segmentationEntries, studySettingsSchema } from './segmentation-plan'
import type { Study } from './study'
import { addToSubject, type Contender, type Outcome, runTrials, type StudyLink, timed } from './trials'

/** A labelled frame, cut down to its people. */
interface StudyFrame extends Origin {
  examples: Example[]
  /** How many of the frame's pixels one of each example stands for. */
  weights: number[]
  /** The labelled points that lie on no person, which every model gets wrong. */
  missed: Confusion
}

export interface SegmentationData {
  frames: StudyFrame[]
  /** A few, to time the models on. */
  wholeFrames: { frame: DepthFrame; hints: Parameters<typeof findPeople>[1] }[]
  notes: string[]
  starter?: Passes
}

const REFINED_COST = 15

export function studyFrame(origin: Origin, frame: DepthFrame, people: People, labels: Uint8Array): StudyFrame {
  const examples = examplesIn(frame, people, labels)
  const offPeople = labels.map((part, pixel) => (people.mask[pixel] ? 0 : part))
  return {
    ...origin,
    examples,
    weights: examples.map((example) => Math.round(frame.camera.fx / example.frame.camera.fx) ** 2),
    missed: partConfusion(offPeople, new Uint8Array(labels.length)),
  }
}

export function segmentationStudy(
  data: SegmentationData,
  split: Split,
  plan: SegmentationPlan,
  hire: Hire,
  link: StudyLink,
): Promise<Study> {
  const { frames, starter } = data
  const { points } = studySettingsSchema.parse(plan.settings)
  const pools = new Map<string, PointPool>()
  /** Schemes share a pool where they read the same depth differences. */
  function poolFor(settings: Settings): PointPool {
    const key = [settings.offsets, settings.smallestOffset, settings.largestOffset, settings.differences].join()
    const examples = frames.map((frame) => frame.examples)
    const pool = pools.get(key) ?? new PointPool(examples, split.folds, { ...settings, points }, new Random(plan.seed))
    pools.set(key, pool)
    return pool
  }

  const entries = segmentationEntries(plan)
  const contenders = entries.map((entry): Contender => {
    const scheme = SCHEMES[entry.scheme]
    const settings = settingsFor(entry.scheme, { ...plan.settings, ...(entry.k && { k: entry.k }) })
    async function train(fold: Fold, seed: number, report: ReportProgress) {
      if (!scheme.refines) {
        const { value: firstPass, seconds } = poolFor(settings).train(scheme, settings, fold, seed, report)
        return { passes: { cellSize: settings.cellSize, firstPass }, trainSeconds: seconds }
      }
      // It learns from distorted people, so it cannot share the pool's features.
      const began = performance.now()
      const examples = fold.train.flatMap((frame) => frames[frame].examples)
      const passes = await trainPasses(examples, scheme, settings, { seed, starter, hire, report })
      return { passes, trainSeconds: (performance.now() - began) / 1000 }
    }
    return {
      ...entry,
      cost: scheme.refines ? REFINED_COST : 1,
      async run(fold, seed, report) {
        const { passes, trainSeconds } = await train(fold, seed, report)
        const segmenter = new Segmenter(passes)
        const scores = score(
          segmenter,
          fold.test.map((frame) => frames[frame]),
        )
        const times = data.wholeFrames.map(
          ({ frame, hints }) => timed(() => segmenter.segment(frame, findPeople(frame, hints))).seconds,
        )
        return { ...scores, trainSeconds, msPerFrame: 1000 * median(times) }
      },
    }
  })
  const has = (name: string) => entries.some(({ scheme }) => scheme === name)
  const usual = settingsFor(entries[0].scheme, plan.settings)
  const notes = [
    ...data.notes,
    entries[0].scheme !== 'refined' && `Classifiers learn from ${poolFor(usual).pointCount} points.`,
    has('exact-svm') && `The exact SVM takes at most ${usual.exactPoints} of them.`,
    has('refined') && 'Refined learns from whole frames.',
  ].filter((note) => note !== false)
  const about = {
    kind: 'segmentation' as const,
    notes,
    classes: [...PART_NAMES.slice(1), 'not found'],
  }
  return runTrials(about, contenders, split, plan, link)
}

function score(segmenter: Segmenter, frames: StudyFrame[]): Pick<Outcome, 'bySubject' | 'frameAccuracies'> {
  const bySubject = new Map<string, Confusion>()
  const frameAccuracies = frames.map(({ subject, examples, weights, missed }) => {
    const confusion = examples
      .map(({ frame, mask, person, labels }, index) =>
        partConfusion(labels, segmenter.segment(frame, { mask, persons: [person] }).labels).map((row) =>
          row.map((count) => count * weights[index]),
        ),
      )
      .reduce(addConfusions, missed)
    addToSubject(bySubject, subject, confusion)
    return accuracyOf(confusion)
  })
  return { bySubject, frameAccuracies }
}
