/** Holds when the feature is over the threshold, or, with `above` false, at most the threshold. */
export interface Condition {
  feature: number
  above: boolean
  threshold: number
}

/** Names the class `label` where all of its conditions hold. */
export interface Rule {
  label: number
  conditions: Condition[]
}

export const meets = ({ feature, above, threshold }: Condition, values: Float32Array): boolean =>
  values[feature] > threshold === above

export const holds = ({ conditions }: Rule, values: Float32Array): boolean =>
  conditions.every((condition) => meets(condition, values))

/** Whether whatever meets `a` meets `b`. */
export const implies = (a: Condition, b: Condition): boolean =>
  a.feature === b.feature && a.above === b.above && (a.above ? a.threshold >= b.threshold : a.threshold <= b.threshold)

/** The same conditions less those that another implies. */
export const withoutRedundancy = (conditions: Condition[]): Condition[] =>
  conditions.reduce<Condition[]>(
    (kept, next) =>
      kept.some((known) => implies(known, next)) ? kept : [...kept.filter((known) => !implies(next, known)), next],
    [],
  )
