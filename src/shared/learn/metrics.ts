// Scores from a confusion matrix, whose rows are true classes and whose columns are predicted ones.
import { mean, range, sum } from '../numbers'

export type Confusion = number[][]

export const emptyConfusion = (rows: number, columns = rows): Confusion =>
  range(rows).map(() => new Array(columns).fill(0))

export const addConfusions = (a: Confusion, b: Confusion): Confusion =>
  a.map((row, truth) => row.map((count, predicted) => count + b[truth][predicted]))

export function confusionOf(truth: ArrayLike<number>, predicted: ArrayLike<number>, classCount: number): Confusion {
  const confusion = emptyConfusion(classCount)
  for (let index = 0; index < truth.length; index++) confusion[truth[index]][predicted[index]]++
  return confusion
}

/** The percentage of samples that are right. */
export function accuracyOf(confusion: Confusion): number {
  return (100 * sum(confusion.map((row, truth) => row[truth]))) / sum(confusion.map(sum))
}

/** Intersection over union of each class, in percent; null for a class that is neither present nor predicted. */
export function iouOf(confusion: Confusion): (number | null)[] {
  return confusion.map((row, index) => {
    const union = sum(row) + sum(confusion.map((other) => other[index])) - row[index]
    return union ? (100 * row[index]) / union : null
  })
}

export const meanIouOf = (confusion: Confusion): number => mean(iouOf(confusion).filter((iou) => iou !== null))
