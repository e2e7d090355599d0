// A multi-class SVM made of a binary one for each pair of classes, which vote.
import { range } from '../numbers'
import { classMembers } from './classes'
import { pickRows, type Rows, type Samples, zeroRows } from './rows'
import type { Svm } from './svm'

/** A binary SVM: a weight α·y for each of its samples, and a bias. */
export interface Duel {
  weights: ArrayLike<number>
  bias: number
}

/** `weights` and `biases` have a column for each pair of `classPairs`; a positive margin is a vote for its first class. */
export type Duels = Omit<Svm, 'gamma'>

export const classPairs = (classCount: number): [number, number][] =>
  range(classCount).flatMap((first) =>
    range(classCount)
      .slice(first + 1)
      .map((second): [number, number] => [first, second]),
  )

/** `solve` gets the rows of two classes, and a sign for each. */
export function fitDuels(samples: Samples, solve: (members: number[], signs: number[]) => Duel): Duels {
  const [members, pairs] = [classMembers(samples), classPairs(samples.classCount)]
  const weights = zeroRows(samples.rows.count, pairs.length)
  const isSupport = new Uint8Array(samples.rows.count)
  const biases = Float32Array.from(pairs, ([first, second], pair) => {
    if (!members[first].length || !members[second].length) return members[first].length ? 1 : -1
    const both = [...members[first], ...members[second]]
    const duel = solve(
      both,
      both.map((row) => (samples.classes[row] === first ? 1 : -1)),
    )
    for (const [place, row] of both.entries()) {
      weights.values[row * pairs.length + pair] = duel.weights[place]
      if (duel.weights[place]) isSupport[row] = 1
    }
    return duel.bias
  })
  const supports = range(samples.rows.count).filter((row) => isSupport[row] || row === 0)
  return { points: pickRows(samples.rows, supports), weights: pickRows(weights, supports), biases }
}

/** Adds to `scores` each class's votes, and less than a third of a vote by its margins, which settles ties. */
export function addDuelVotes(scores: Rows, margins: Rows, classCount: number): Rows {
  const leads = new Float64Array(classCount)
  for (let row = 0; row < margins.count; row++) {
    const own = row * scores.width
    leads.fill(0)
    for (let first = 0, at = row * margins.width; first < classCount; first++) {
      for (let second = first + 1; second < classCount; second++, at++) {
        const margin = margins.values[at]
        scores.values[own + (margin > 0 ? first : second)]++
        leads[first] += margin
        leads[second] -= margin
      }
      scores.values[own + first] += leads[first] / (3 * (Math.abs(leads[first]) + 1))
    }
  }
  return scores
}
