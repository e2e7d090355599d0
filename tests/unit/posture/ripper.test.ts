import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { BIN_COUNT, binRows, edgeOf } from '../../../src/shared/learn/ripper/bins'
import { mistakeBits, ruleBits } from '../../../src/shared/learn/ripper/description-length'
import { distil } from '../../../src/shared/learn/ripper/distil'
import { learnEnsemble, ruleBehind, winnerOf } from '../../../src/shared/learn/ripper/ensemble'
import { countRows, rowsWhere } from '../../../src/shared/learn/ripper/row-set'
import { classify, otherwiseRule, rulesOf } from '../../../src/shared/learn/ripper/rule-list'
import { holds, meets } from '../../../src/shared/learn/ripper/rules'
import { ConditionSearch } from '../../../src/shared/learn/ripper/search'
import { range } from '../../../src/shared/numbers'
import { postureSettings } from '../../../src/shared/posture/settings'
import { Random } from '../../../src/shared/random'
import { readBook } from '../../support/rule-book'

const randomRows = (count: number, width: number, random: Random) =>
  range(count).map(() => Float32Array.from(range(width), () => random.uniform(-50, 50)))

/** A rare class in a corner, a commoner one in a half, and the rest. */
const concept = ([a, b, c]: Float32Array) => (a > 20 && b <= -10 ? 0 : c > 15 ? 1 : 2)

function learnConcept(scheme: 'ripper' | 'paper' | 'robust', noise: number, given = {}) {
  const random = new Random(1)
  const rows = randomRows(900, 8, random)
  const labels = rows.map((row) => (random.chance(noise) ? random.below(3) : concept(row)))
  return learnEnsemble(binRows(rows, labels, 3), { ...postureSettings(scheme, given), bagSize: rows.length }, random)
}

const unseen = randomRows(500, 8, new Random(2))
const shareRight = (name: (row: Float32Array) => number) =>
  unseen.filter((row) => name(row) === concept(row)).length / unseen.length

describe('the search for a condition', () => {
  it('puts every value on the same side of a bin edge as of its threshold', () => {
    const values = fc.array(
      fc.oneof(
        fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10),
        fc.float({ min: -200, max: 200, noNaN: true }),
      ),
      { minLength: 1 },
    )
    fc.assert(
      fc.property(values, (column) => {
        const rows = column.map((value) => Float32Array.of(value))
        const { bins, scales } = binRows(
          rows,
          rows.map(() => 0),
          1,
        )
        return rows.every(([value], row) =>
          range(BIN_COUNT - 1).every((edge) => bins[row] > edge === value > edgeOf(scales[0], edge)),
        )
      }),
    )
  })

  it('finds the gain that trying every condition finds', () => {
    const sizes = [
      fc.nat(),
      fc.integer({ min: 2, max: 150 }),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1, max: 63 }),
    ] as const
    fc.assert(
      fc.property(...sizes, (seed, count, width, edgeCount) => {
        const random = new Random(seed)
        const rows = randomRows(count, width, random)
        const labels = rows.map(([first]) => Number(first > random.normal(10, 20)))
        const data = binRows(rows, labels, 2)
        const columns = range(width).map((feature) => ({
          feature,
          edges: random.sample(range(63), edgeCount).sort((a, b) => a - b),
        }))
        const chosen = range(count).filter(() => random.chance(0.7))
        const precision = (some: number[]) =>
          Math.log2((some.filter((row) => labels[row]).length + 1) / (some.length + 1))
        function gainOf(condition) {
          const kept = chosen.filter((row) => meets(condition, rows[row]))
          return kept.filter((row) => labels[row]).length * (precision(kept) - precision(chosen))
        }
        const gains = columns.flatMap(({ feature, edges }) =>
          edges.flatMap((edge) =>
            [true, false].map((above) => gainOf({ feature, above, threshold: edgeOf(data.scales[feature], edge) })),
          ),
        )
        const search = new ConditionSearch(data, range(count), columns)
        const set = rowsWhere(count, (row) => chosen.includes(row))
        const cut = search.bestCut(
          set,
          rowsWhere(count, (row) => labels[row] === 1),
        )
        expect(cut === undefined ? 0 : gainOf(search.conditionOf(cut))).toBeCloseTo(Math.max(0, ...gains), 9)
        if (cut === undefined) return
        expect(countRows(search.covered(set, [cut]))).toBe(
          chosen.filter((row) => meets(search.conditionOf(cut), rows[row])).length,
        )
      }),
      { numRuns: 60 },
    )
  })

  it('cuts in the middle of the widest gap', () => {
    const rows = range(40).map((row) => (row < 20 ? Float32Array.of(row, row) : Float32Array.of(row + 5, row + 60)))
    const data = binRows(
      rows,
      range(40).map((row) => Number(row >= 20)),
      2,
    )
    const search = new ConditionSearch(
      data,
      range(40),
      range(2).map((feature) => ({ feature, edges: range(63) })),
    )
    const { feature, threshold } = search.conditionOf(
      search.bestCut(
        rowsWhere(40, () => true),
        rowsWhere(40, (row) => row >= 20),
      ),
    )
    expect(feature).toBe(1)
    expect(Math.abs(threshold - 49.5)).toBeLessThan(2)
  })
})

describe('RIPPER', () => {
  it('finds a concept under label noise in a few rules, rarest class first', () => {
    const [list] = learnConcept('ripper', 0.1).lists
    const rules = rulesOf(list)
    expect(shareRight((row) => classify(list, row))).toBeGreaterThan(0.95)
    expect(rules.length).toBeLessThanOrEqual(4)
    expect([rules[0].label, rules.at(-1).label, list.otherwise]).toEqual([0, 1, 2])
    expect(learnConcept('ripper', 0.1, { pruning: 'off', optimisations: 0 }).lists[0].labels.length).toBeGreaterThan(8)
  })

  it('learns next to nothing from noise', () => {
    expect(learnConcept('ripper', 1).lists[0].labels.length).toBeLessThanOrEqual(2)
  })

  it('charges more bits for longer rules and for more mistakes', () => {
    expect(ruleBits(3, 1000)).toBeGreaterThan(ruleBits(2, 1000))
    expect(mistakeBits(100, 20, 20, 20)).toBe(0)
    expect(mistakeBits(100, 20, 20, 15)).toBeGreaterThan(mistakeBits(100, 20, 20, 18))
  })

  it("spells out a list's last resort as a rule that holds only where the list gives it", () => {
    const [list] = learnConcept('ripper', 0).lists
    const row = unseen.find((each) => classify(list, each) === list.otherwise)
    const rule = otherwiseRule(list, row)
    expect(holds(rule, row)).toBe(true)
    expect(new Set(unseen.filter((each) => holds(rule, each)).map((each) => classify(list, each)))).toEqual(
      new Set([2]),
    )
  })
})

it.each(['paper', 'robust'] as const)('every answer of %s has a rule that holds and names it', (scheme) => {
  const ensemble = learnConcept(scheme, 0.1, { bags: 8, subspaces: 4, featureShare: 0.7 })
  expect(shareRight((row) => winnerOf(ensemble, row))).toBeGreaterThan(0.85)
  for (const row of unseen) {
    const rule = ruleBehind(ensemble, row, winnerOf(ensemble, row))
    expect([rule.label, holds(rule, row), rule.conditions.length > 0]).toEqual([winnerOf(ensemble, row), true, true])
  }
})

it('distils a book within its limits that imitates the labels', () => {
  const rows = randomRows(1500, 8, new Random(3)).map((row) => Float32Array.from([...row, ...row, ...row]))
  const book = distil(rows, rows.map(concept), 3, { rulesPerClass: 2, conditionsPerRule: 2 }, new Random(1))
  expect(range(3).every((label) => book.filter((rule) => rule.label === label).length <= 2)).toBe(true)
  expect(book.every(({ conditions }) => conditions.length <= 2)).toBe(true)
  expect(shareRight((row) => readBook(book, Float32Array.from([...row, ...row, ...row])))).toBeGreaterThan(0.88)
})
