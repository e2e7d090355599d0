// A short rule book that imitates a classifier: its rules are read from the top, and the first that holds decides.
import { range } from '../../numbers'
import type { Random } from '../../random'
import { binRows } from './bins'
import { type EnsembleSettings, learnEnsemble } from './ensemble'
import { addRow, countRows, forEachRow, type RowSet, rowsWhere } from './row-set'
import { rulesOf } from './rule-list'
import type { Condition, Rule } from './rules'

export interface BookRule extends Rule {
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
  rule: BookRule
  covered: RowSet
}

/** The candidates are the first stretches of these lists' rules. */
const CANDIDATE_LISTS: Omit<EnsembleSettings, 'bagSize'> = {
  bags: 16,
  subspaces: 1,
  sampling: 'plain',
  featureShare: 0.2,
  thresholds: 24,
  order: 'unordered',
  pruning: 'off',
  optimisations: 0,
  minCovered: 4,
}
/** A rule must put right this share of its class's examples to be worth reading. */
const LEAST_GAIN = 0.01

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

/** Classes take turns to pick, and later to swap, the rule that puts the most examples right. */
export function distil(
  rows: Float32Array[],
  labels: number[],
  classCount: number,
  limits: BookLimits,
  random: Random,
): BookRule[] {
  const candidates = candidatesFor(rows, labels, classCount, limits.conditionsPerRule, random)
  const leastGains = range(classCount).map((label) => LEAST_GAIN * labels.filter((other) => other === label).length)
  const slots: (Candidate | undefined)[] = new Array(limits.rulesPerClass * classCount).fill(undefined)
  const [decidingPrecision, isRight] = [new Float64Array(rows.length), new Int8Array(rows.length)]

  function readBook(): void {
    decidingPrecision.fill(0)
    isRight.fill(0)
    for (const { rule, covered } of slots.filter((slot) => slot !== undefined)) {
      forEachRow(covered, (row) => {
        if (rule.precision <= decidingPrecision[row]) return
        decidingPrecision[row] = rule.precision
        isRight[row] = Number(labels[row] === rule.label)
      })
    }
  }

  function gainOf({ rule, covered }: Candidate): number {
    let gain = 0
    forEachRow(covered, (row) => {
      if (rule.precision > decidingPrecision[row]) gain += Number(labels[row] === rule.label) - isRight[row]
    })
    return gain
  }

  for (let turn = 0; turn < 2 * slots.length; turn++) {
    const [slot, label] = [turn % slots.length, turn % classCount]
    slots[slot] = undefined
    readBook()
    let bestGain = leastGains[label]
    for (const candidate of candidates[label]) {
      const gain = gainOf(candidate)
      if (gain > bestGain) [slots[slot], bestGain] = [candidate, gain]
    }
  }
  return slots.flatMap((slot) => slot?.rule ?? []).sort((a, b) => b.precision - a.precision)
}
