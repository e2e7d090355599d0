// A short rule book that imitates a classifier: each rule that holds gives its class points, and the most points win.
import { range } from '../../numbers'
import type { Random } from '../../random'
import { binRows } from './bins'
import { type EnsembleSettings, learnEnsemble } from './ensemble'
import { addRow, countRows, forEachRow, type RowSet, rowsWhere } from './row-set'
import { rulesOf } from './rule-list'
import type { Condition, Rule } from './rules'

export interface BookRule extends Rule {
  points: number
  /** Of the examples that the rule covers, the share that are of its class. */
  precision: number
  /** Of the examples of its class, the share that it covers. */
  coverage: number
}

export interface BookLimits {
  rulesPerClass: number
  conditionsPerRule: number
}

interface Candidate {
  rule: Omit<BookRule, 'points'>
  covered: RowSet
}

/** The candidates are the first stretches of these lists' rules. */
const CANDIDATE_LISTS: Omit<EnsembleSettings, 'bagSize'> = {
  bags: 20,
  subspaces: 1,
  sampling: 'plain',
  featureShare: 0.15,
  thresholds: 24,
  order: 'unordered',
  pruning: 'off',
  optimisations: 0,
  minCovered: 4,
}
/** The log likelihood, for each example of its class, that a rule must add to be worth reading. */
const LEAST_GAIN = 0.01
/** A new rule gets only part of its weight at first, so that later ones back it up with other evidence. */
const FIRST_SHARE = 0.4
const FITTING_PASSES = 5
/** Made-up rows of each kind, which temper the weight of a rule that covers few. */
const PRIOR_ROWS = 3

function rowsMeeting(rows: RowSet, column: Float32Array, { above, threshold }: Condition): RowSet {
  const kept = new Int32Array(rows.length)
  forEachRow(rows, (row) => column[row] > threshold === above && addRow(kept, row))
  return kept
}

function candidatesFor(rows: Float32Array[], labels: number[], classCount: number, longest: number, random: Random) {
  const settings = { ...CANDIDATE_LISTS, bagSize: Math.ceil(rows.length / 2) }
  const { lists } = learnEnsemble(binRows(rows, labels, classCount), settings, random)
  const everything = rowsWhere(rows.length, () => true)
  const members = range(classCount).map((label) => rowsWhere(rows.length, (row) => labels[row] === label))
  const candidates = members.map((): Candidate[] => [])
  const columns = range(rows[0].length).map((feature) => new Float32Array(rows.map((row) => row[feature])))
  for (const { label, conditions } of lists.flatMap(rulesOf)) {
    let covered = everything
    conditions.slice(0, longest).forEach((condition, place) => {
      covered = rowsMeeting(covered, columns[condition.feature], condition)
      const hits = countRows(covered, members[label])
      const [precision, coverage] = [hits / (countRows(covered) + 2), hits / countRows(members[label])]
      candidates[label].push({
        rule: { label, conditions: conditions.slice(0, place + 1), precision, coverage },
        covered,
      })
    })
  }
  return candidates
}

/** The softmax model that a book stands for: a class's log odds are the summed weights of its rules that hold. */
class Odds {
  private readonly odds: Float64Array[]
  private readonly totals: Float64Array

  constructor(
    private readonly labels: number[],
    classCount: number,
  ) {
    this.odds = range(classCount).map(() => new Float64Array(labels.length).fill(1))
    this.totals = new Float64Array(labels.length).fill(classCount)
  }

  add({ rule, covered }: Candidate, weight: number): void {
    const [odds, factor] = [this.odds[rule.label], Math.exp(weight)]
    forEachRow(covered, (row) => {
      this.totals[row] += odds[row] * (factor - 1)
      odds[row] *= factor
    })
  }

  /** The weight that a rule should gain, and by how much that raises the log likelihood, taking its rows as alike. */
  stepFor({ rule, covered }: Candidate): { weight: number; gain: number } {
    const odds = this.odds[rule.label]
    let [hits, expected, count] = [0, 0, 0]
    forEachRow(covered, (row) => {
      hits += Number(this.labels[row] === rule.label)
      expected += odds[row] / this.totals[row]
      count++
    })
    const [seen, thought] = [hits, expected].map((some) => (some + PRIOR_ROWS) / (count + 2 * PRIOR_ROWS))
    const [inFavour, against] = [Math.log(seen / thought), Math.log((1 - seen) / (1 - thought))]
    return { weight: inFavour - against, gain: count * (seen * inFavour + (1 - seen) * against) }
  }
}

/** Classes take turns to add the rule that most improves the imitation. The most precise rules come back first. */
export function distil(
  rows: Float32Array[],
  labels: number[],
  classCount: number,
  limits: BookLimits,
  random: Random,
): BookRule[] {
  const candidates = candidatesFor(rows, labels, classCount, limits.conditionsPerRule, random)
  const leastGains = range(classCount).map((label) => LEAST_GAIN * labels.filter((other) => other === label).length)
  const odds = new Odds(labels, classCount)
  const weights = new Map<Candidate, number>()
  function reweigh(candidate: Candidate, share: number): void {
    const weight = weights.get(candidate) ?? 0
    const step = Math.max(-weight, share * odds.stepFor(candidate).weight)
    odds.add(candidate, step)
    weights.set(candidate, weight + step)
  }
  for (let turn = 0; turn < limits.rulesPerClass * classCount; turn++) {
    const label = turn % classCount
    let best: Candidate | undefined
    let bestGain = leastGains[label]
    for (const candidate of candidates[label]) {
      const { weight, gain } = odds.stepFor(candidate)
      if (weight > 0 && gain > bestGain && !weights.has(candidate)) [best, bestGain] = [candidate, gain]
    }
    if (best) reweigh(best, FIRST_SHARE)
  }
  for (let pass = 0; pass < FITTING_PASSES; pass++) for (const candidate of weights.keys()) reweigh(candidate, 1)
  return [...weights]
    .map(([{ rule }, weight]) => ({ ...rule, points: Math.round(10 * weight) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.precision - a.precision)
}
