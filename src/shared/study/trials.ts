// Runs a study: each contender over every fold and seed, one after another, so that a finished trial is final.
import { accuracyOf, addConfusions, type Confusion, meanIouOf } from '../learn/metrics'
import { type Ranking, rankingOf } from '../learn/ranking'
import type { Fold } from '../learn/splits'
import { mean, quantile, range, sum } from '../numbers'
import { type ReportProgress, stretchOf } from '../progress'
import { personKey } from '../subject'
import { type Plan, planInWords, type Split } from './plan'
import { BOX_SHARES, type Entry, entryName, type Study, type Trial } from './study'

/** One model's results on the frames of its fold. */
export interface Outcome {
  trainSeconds: number
  msPerFrame: number
  bySubject: Map<string, Confusion>
  frameAccuracies?: number[]
  /** For each frame, a score for each class. */
  answers?: { scores: Float32Array; truth: number }[]
}

export interface Contender extends Entry {
  /** Roughly how long it takes beside the others. */
  cost: number
  run(fold: Fold, seed: number, report: ReportProgress): Promise<Outcome>
}

export interface StudyLink {
  report: ReportProgress
  /** Gets the study so far: after each trial. */
  partial(study: Study): void
}

/** A curve keeps a point wherever it has moved this far. */
const CURVE_STEP = 0.004

export function timed<Value>(work: () => Value): { value: Value; seconds: number } {
  const began = performance.now()
  return { value: work(), seconds: (performance.now() - began) / 1000 }
}

export function addToSubject(bySubject: Outcome['bySubject'], subject: string, confusion: Confusion): void {
  const [name, before] = [...bySubject].find(([other]) => personKey(other) === personKey(subject)) ?? [subject]
  bySubject.set(name, before ? addConfusions(before, confusion) : confusion)
}

export async function runTrials(
  about: Pick<Study, 'kind' | 'notes' | 'classes'>,
  contenders: readonly Contender[],
  { folds, protocol, optimistic }: Split,
  plan: Plan,
  { report, partial }: StudyLink,
): Promise<Study> {
  const notes = [...about.notes, planInWords(plan)]
  let study: Study = { ...about, notes, protocol, optimistic, planned: contenders.length, trials: [] }
  const total = plan.repeats * folds.length * sum(contenders.map(({ cost }) => cost))
  let spent = 0
  for (const { run, cost, ...entry } of contenders) {
    const bySeed = range(plan.repeats).map((): Outcome[] => [])
    for (const [repeat, outcomes] of bySeed.entries()) {
      for (const fold of folds) {
        const stretch = stretchOf(report, spent / total, (spent + cost) / total)
        const named: ReportProgress = ({ done }) => stretch({ stage: entryName(entry), done })
        named({ stage: '', done: 0 })
        outcomes.push(await run(fold, plan.seed + repeat, named))
        spent += cost
      }
    }
    study = { ...study, trials: [...study.trials, trialOf(entry, bySeed)] }
    partial(study)
  }
  return study
}

function trialOf(entry: Entry, bySeed: Outcome[][]): Trial {
  const pooled = (some: Outcome[]) => some.flatMap(({ bySubject }) => [...bySubject.values()]).reduce(addConfusions)
  const outcomes = bySeed.flat()
  const people: Outcome['bySubject'] = new Map()
  for (const { bySubject } of outcomes) for (const [subject, part] of bySubject) addToSubject(people, subject, part)
  const confusion = pooled(outcomes)
  const frames = outcomes.flatMap(({ frameAccuracies = [] }) => frameAccuracies)
  const answers = outcomes.flatMap(({ answers = [] }) => answers)
  return {
    ...entry,
    accuracy: accuracyOf(confusion),
    meanIoU: meanIouOf(confusion),
    confusion,
    seeds: bySeed.map((some) => accuracyOf(pooled(some))),
    people: [...people].map(([subject, own]) => ({ name: subject || 'no subject given', accuracy: accuracyOf(own) })),
    trainSeconds: mean(outcomes.map(({ trainSeconds }) => trainSeconds)),
    msPerFrame: mean(outcomes.map(({ msPerFrame }) => msPerFrame)),
    box: frames.length ? BOX_SHARES.map((share) => quantile(frames, share)) : undefined,
    ranking: answers.length
      ? thinned(
          rankingOf(
            answers.map(({ scores }) => scores),
            answers.map(({ truth }) => truth),
          ),
        )
      : undefined,
  }
}

function thinned({ curve, ...areas }: Ranking): Ranking {
  const stepAt = (place: number) => Math.floor((curve[place].recall + curve[place].falsePositiveRate) / CURVE_STEP)
  const isCorner = (place: number) => !place || place === curve.length - 1 || stepAt(place - 1) !== stepAt(place + 1)
  return { ...areas, curve: curve.filter((_, place) => isCorner(place)) }
}
