// What the classifiers have in common.
import { argmax, range } from '../numbers'
import { type Rows, rowOf, type Samples } from './rows'

/** For each row given, a score for each class; the highest wins. */
export type Predict = (rows: Rows) => Rows

export const winners = (scores: Rows): number[] => range(scores.count).map((row) => argmax(rowOf(scores, row)))

/** For each class, the numbers of its rows. */
export function classMembers({ classes, classCount }: Samples): number[][] {
  const members = range(classCount).map((): number[] => [])
  for (const [row, label] of classes.entries()) members[label].push(row)
  return members
}
