// ROC and precision-recall curves, micro-averaged: every pair of a sample and a class is one yes-or-no question.
import { sum } from '../numbers'

/** What one threshold on the scores lets through. */
export interface OperatingPoint {
  falsePositiveRate: number
  recall: number
  precision: number
}

export interface Ranking {
  /** From the strictest threshold to the loosest. */
  curve: OperatingPoint[]
  /** The area under the ROC curve. */
  auc: number
  /** Average precision. */
  ap: number
}

/** `scores` has a row for each sample, with a score for each class. */
export function rankingOf(scores: readonly Float32Array[], truths: ArrayLike<number>): Ranking {
  const descending = (values: number[]) => Float32Array.from(values).sort().reverse()
  const positives = descending(scores.map((row, sample) => row[truths[sample]]))
  const all = descending(scores.flatMap((row) => [...row]))
  const curve = [{ falsePositiveRate: 0, recall: 0, precision: 1 }]
  let hits = 0
  for (const [place, threshold] of all.entries()) {
    if (threshold === all[place + 1]) continue
    while (positives[hits] >= threshold) hits++
    curve.push({
      falsePositiveRate: (place + 1 - hits) / (all.length - positives.length),
      recall: hits / positives.length,
      precision: hits / (place + 1),
    })
  }
  const overSteps = (area: (from: OperatingPoint, to: OperatingPoint) => number) =>
    sum(curve.slice(1).map((to, step) => area(curve[step], to)))
  return {
    curve,
    auc: overSteps((from, to) => ((to.falsePositiveRate - from.falsePositiveRate) * (from.recall + to.recall)) / 2),
    ap: overSteps((from, to) => (to.recall - from.recall) * to.precision),
  }
}
