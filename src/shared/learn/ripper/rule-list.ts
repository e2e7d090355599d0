// Rule lists in flat arrays, since an ensemble tries tens of thousands of rules on every frame.
import { range } from '../../numbers'
import { type Condition, implies, meets, type Rule, withoutRedundancy } from './rules'

/** The first rule that holds decides; when none does, `otherwise`. The rules of a class lie together. */
export interface RuleList {
  labels: Int16Array
  /** Rule r has the conditions from `starts[r]` up to `starts[r + 1]`. */
  starts: Int32Array
  /** For each condition, feature × 2 + above. */
  tests: Int16Array
  thresholds: Float32Array
  otherwise: number
}

export function ruleListOf(rules: readonly Rule[], otherwise: number): RuleList {
  const conditions = rules.flatMap((rule) => rule.conditions)
  const starts = new Int32Array(rules.length + 1)
  rules.forEach((rule, place) => {
    starts[place + 1] = starts[place] + rule.conditions.length
  })
  return {
    labels: new Int16Array(rules.map(({ label }) => label)),
    starts,
    tests: new Int16Array(conditions.map(({ feature, above }) => 2 * feature + Number(above))),
    thresholds: new Float32Array(conditions.map(({ threshold }) => threshold)),
    otherwise,
  }
}

export const ruleAt = ({ labels, starts, tests, thresholds }: RuleList, place: number): Rule => ({
  label: labels[place],
  conditions: Array.from(tests.subarray(starts[place], starts[place + 1]), (test, index) => ({
    feature: test >> 1,
    above: (test & 1) === 1,
    threshold: thresholds[starts[place] + index],
  })),
})

export const rulesOf = (list: RuleList): Rule[] => range(list.labels.length).map((place) => ruleAt(list, place))

/** The place of the first rule from `from` on that holds, or −1. */
export function nextHolding({ starts, tests, thresholds }: RuleList, values: Float32Array, from = 0): number {
  for (let place = from; place < starts.length - 1; place++) {
    const end = starts[place + 1]
    let at = starts[place]
    while (at < end && Number(values[tests[at] >> 1] > thresholds[at]) === (tests[at] & 1)) at++
    if (at === end) return place
  }
  return -1
}

export function classify(list: RuleList, values: Float32Array): number {
  const place = nextHolding(list, values)
  return place < 0 ? list.otherwise : list.labels[place]
}

/** For values that no rule of the list covers: conditions that they meet, and that between them rule out every rule. */
export function otherwiseRule(list: RuleList, values: Float32Array): Rule {
  const conditions: Condition[] = []
  for (const rule of rulesOf(list)) {
    const objections = rule.conditions
      .filter((condition) => !meets(condition, values))
      .map((condition) => ({ ...condition, above: !condition.above }))
    const isRuledOut = objections.some((objection) => conditions.some((known) => implies(known, objection)))
    if (!isRuledOut) conditions.push(objections[0])
  }
  return { label: list.otherwise, conditions: withoutRedundancy(conditions) }
}
