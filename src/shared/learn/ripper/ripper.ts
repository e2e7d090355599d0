// RIPPER: a rule list for many classes.
import { range } from '../../numbers'
import type { Random } from '../../random'
import type { BinnedRows } from './bins'
import { ClassRules, type RipperSettings, uncovered } from './class-rules'
import { countRows, rowsWhere } from './row-set'
import { type RuleList, ruleListOf } from './rule-list'
import { type Rule, withoutRedundancy } from './rules'
import { type Column, ConditionSearch } from './search'

export interface ListSettings extends RipperSettings {
  /** `ordered`: a class is learned against the rows that rarer ones left. `unordered`: against all rows. */
  order: 'ordered' | 'unordered'
}

/** Learns from the given rows, which should be in random order and may repeat, and sees only the given columns. */
export function learnRuleList(
  data: BinnedRows,
  rows: readonly number[],
  columns: readonly Column[],
  settings: ListSettings,
  random: Random,
): RuleList {
  const search = new ConditionSearch(data, rows, columns)
  const members = range(data.classCount).map((label) => rowsWhere(rows.length, (row) => search.labels[row] === label))
  const counts = members.map((set) => countRows(set))
  const rarestFirst = random.sample(range(data.classCount)).sort((a, b) => counts[a] - counts[b])
  const otherwise = rarestFirst[data.classCount - 1]
  const ordered = settings.order === 'ordered'
  const rules: Rule[] = []
  let rest = rowsWhere(rows.length, () => true)
  for (const label of ordered ? rarestFirst.slice(0, -1) : rarestFirst) {
    const learned = new ClassRules(search, rest, members[label], settings, random).learn()
    for (const { cuts } of learned) {
      rules.push({ label, conditions: withoutRedundancy(cuts.map((cut) => search.conditionOf(cut))) })
    }
    if (ordered) rest = uncovered(rest, learned)
  }
  return ruleListOf(rules, otherwise)
}
