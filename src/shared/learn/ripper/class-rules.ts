// RIPPER for one class against the rest (Cohen 1995): grow, prune, stop by description length, then optimise.
import type { Random } from '../../random'
import { mistakeBits, ruleBits } from './description-length'
import { addRow, bitCount, countRows, forEachRow, intersection, type RowSet, without } from './row-set'
import type { ConditionSearch, Cut } from './search'

export interface RipperSettings {
  /** With `off`, rules stay as grown and are added until the class is covered. */
  pruning: 'on' | 'off'
  optimisations: number
  /** A condition that leaves fewer positives than this is not added. */
  minCovered: number
}

export interface CutRule {
  cuts: Cut[]
  covered: RowSet
  bits: number
}

/** Adding rules stops this many bits past the shortest description so far. */
const SURPLUS_BITS = 64
/** One row in this many is kept for pruning. */
const FOLDS = 3

export class ClassRules {
  private readonly rowCount: number
  private readonly positiveCount: number

  constructor(
    private readonly search: ConditionSearch,
    private readonly rows: RowSet,
    private readonly positives: RowSet,
    private readonly settings: RipperSettings,
    private readonly random: Random,
  ) {
    this.rowCount = countRows(rows)
    this.positiveCount = countRows(rows, positives)
  }

  learn(): CutRule[] {
    let rules = this.coverTheRest([])
    for (let round = 0; round < this.settings.optimisations; round++) {
      rules = this.shortened(this.coverTheRest(this.optimised(rules))).rules
    }
    return rules
  }

  private coverTheRest(start: CutRule[]): CutRule[] {
    const prunes = this.settings.pruning === 'on'
    const rules = [...start]
    let rest = uncovered(this.rows, rules)
    let fewestBits = this.bitsOf(rules)
    while (countRows(rest, this.positives)) {
      const { growing, pruning } = this.split(rest)
      const cuts = this.grown([], growing)
      const rule = this.ruleOf(prunes ? this.pruned(cuts, pruning, precision) : cuts)
      const bits = prunes ? this.bitsOf([...rules, rule]) : 0
      if (bits > fewestBits + SURPLUS_BITS || !this.isMostlyRight(rule, rest)) break
      fewestBits = Math.min(fewestBits, bits)
      rules.push(rule)
      rest = without(rest, rule.covered)
    }
    return rules
  }

  /** Each rule in turn competes with one grown afresh and one grown further, pruned for the good of the whole set. */
  private optimised(start: CutRule[]): CutRule[] {
    let rules = start
    let rest = this.rows
    for (let place = 0; place < rules.length && countRows(rest, this.positives); place++) {
      const { growing, pruning } = this.split(rest)
      const undecided = uncovered(pruning, rules.slice(place + 1))
      const rivals = [rules[place].cuts, []].map((cuts) =>
        rules.with(place, this.ruleOf(this.pruned(this.grown(cuts, growing), undecided, netHits))),
      )
      let fewestBits = this.shortened(rules, place).bits
      for (const rival of rivals) {
        const { bits } = this.shortened(rival, place)
        if (bits < fewestBits && rival[place].cuts.length) [rules, fewestBits] = [rival, bits]
      }
      rest = without(rest, rules[place].covered)
    }
    return rules
  }

  /** Drops, last first, each rule after place `keptUpTo` that does not pay for its own description. */
  private shortened(start: CutRule[], keptUpTo = -1): { rules: CutRule[]; bits: number } {
    let [rules, bits] = [start, this.bitsOf(start)]
    for (let place = start.length - 1; place > keptUpTo; place--) {
      const fewer = rules.toSpliced(place, 1)
      const fewerBits = this.bitsOf(fewer)
      if (fewerBits <= bits) [rules, bits] = [fewer, fewerBits]
    }
    return { rules, bits }
  }

  private split(rows: RowSet): { growing: RowSet; pruning: RowSet } {
    const pruning = new Int32Array(rows.length)
    for (const stratum of [intersection(rows, this.positives), without(rows, this.positives)]) {
      let [seen, chosen] = [0, 0]
      forEachRow(stratum, (row) => {
        if (seen % FOLDS === 0) chosen = seen + this.random.below(FOLDS)
        if (seen++ === chosen) addRow(pruning, row)
      })
    }
    return { growing: without(rows, pruning), pruning }
  }

  private grown(start: Cut[], growing: RowSet): Cut[] {
    const cuts = [...start]
    const covered = this.search.covered(growing, cuts)
    while (countRows(covered, this.positives) < countRows(covered)) {
      const cut = this.search.bestCut(covered, this.positives)
      if (cut === undefined) break
      this.search.narrow(covered, cut)
      if (countRows(covered, this.positives) < this.settings.minCovered) break
      cuts.push(cut)
    }
    return cuts
  }

  /** The shortest of the best first stretches of `cuts`. */
  private pruned(cuts: Cut[], pruning: RowSet, worth: (hits: number, covered: number) => number): Cut[] {
    const covered = pruning.slice()
    let [length, bestWorth] = [0, Number.NEGATIVE_INFINITY]
    cuts.forEach((cut, place) => {
      this.search.narrow(covered, cut)
      const value = worth(countRows(covered, this.positives), countRows(covered))
      if (value > bestWorth) [length, bestWorth] = [place + 1, value]
    })
    return cuts.slice(0, length)
  }

  private isMostlyRight({ cuts, covered }: CutRule, rows: RowSet): boolean {
    const decided = intersection(covered, rows)
    return cuts.length > 0 && 2 * countRows(decided, this.positives) > countRows(decided)
  }

  private ruleOf(cuts: Cut[]): CutRule {
    return { cuts, covered: this.search.covered(this.rows, cuts), bits: ruleBits(cuts.length, this.search.cutCount) }
  }

  private bitsOf(rules: CutRule[]): number {
    const { positives } = this
    let [covered, hits, bits] = [0, 0, 0]
    for (let word = 0; word < positives.length; word++) {
      let union = 0
      for (let place = 0; place < rules.length; place++) union |= rules[place].covered[word]
      covered += bitCount(union)
      hits += bitCount(union & positives[word])
    }
    for (const rule of rules) bits += rule.bits
    return bits + mistakeBits(this.rowCount, this.positiveCount, covered, hits)
  }
}

/** Orders rules as (p − n) / (p + n) does, but with one made-up row of each kind, as in Weka's JRip. */
const precision = (hits: number, covered: number): number => (hits + 1) / (covered + 2)

const netHits = (hits: number, covered: number): number => 2 * hits - covered

export const uncovered = (rows: RowSet, rules: CutRule[]): RowSet =>
  rules.reduce((rest, rule) => without(rest, rule.covered), rows)
