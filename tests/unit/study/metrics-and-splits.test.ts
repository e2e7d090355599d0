import fc from 'fast-check'
import { expect, test } from 'vitest'
import { accuracyOf, addConfusions, confusionOf, iouOf, meanIouOf } from '../../../src/shared/learn/metrics'
import { rankingOf } from '../../../src/shared/learn/ranking'
import {
  foldsByPerson,
  holdOut,
  holdOutPeople,
  leaveOnePersonOut,
  randomFolds,
  randomSplit,
} from '../../../src/shared/learn/splits'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'

const sorted = (numbers) => [...numbers].sort((a, b) => a - b)
const origins = fc.array(
  fc.record({ subject: fc.constantFrom('p1', 'p2', 'p10'), session: fc.constantFrom('a', 'b') }),
  {
    minLength: 2,
  },
)

test('accuracy and IoU of a worked example, where one class is absent', () => {
  const confusion = confusionOf([0, 0, 0, 1], [0, 0, 1, 1], 3)
  expect(accuracyOf(confusion)).toBe(75)
  expect(iouOf(confusion)).toEqual([200 / 3, 50, null])
  expect(meanIouOf(confusion)).toBeCloseTo(175 / 3)
})

test('confusions add up to that of all samples together', () => {
  const answers = fc.array(fc.tuple(fc.nat(2), fc.nat(2)))
  const of = (pairs) =>
    confusionOf(
      pairs.map(([truth]) => truth),
      pairs.map(([, predicted]) => predicted),
      3,
    )
  fc.assert(
    fc.property(answers, answers, (a, b) => {
      expect(addConfusions(of(a), of(b))).toEqual(of([...a, ...b]))
    }),
  )
})

test('perfect scores have AUC and AP of 1, and equal scores those of chance', () => {
  const rows = (...scores) => scores.map((row) => Float32Array.from(row))
  expect(rankingOf(rows([0.9, 0.1], [0.3, 0.7]), [0, 1])).toMatchObject({ auc: 1, ap: 1 })
  expect(rankingOf(rows([1, 1, 1, 1], [1, 1, 1, 1]), [0, 3])).toMatchObject({ auc: 0.5, ap: 0.25 })
})

test('holding out uses every sample once, and no person on both sides', () => {
  fc.assert(
    fc.property(origins, (all) => {
      const { kind, train, test } = holdOut(all)
      expect(sorted([...train, ...test])).toEqual(range(all.length))
      expect(Math.min(train.length, test.length)).toBeGreaterThan(0)
      expect(kind === 'people').toBe(new Set(all.map(({ subject }) => subject)).size > 1)
      const key = { people: 'subject', sessions: 'session' }[kind]
      if (key) expect(train.filter((a) => test.some((b) => all[a][key] === all[b][key]))).toEqual([])
      else expect(Math.max(...train)).toBeLessThan(Math.min(...test))
    }),
  )
})

test('the people held out are the last by name, counting numbers as numbers', () => {
  const people = ['s10', 's9', 's1', 's2', 's3', 's4'].map((subject) => ({ subject, session: subject }))
  expect(holdOut(people).names).toEqual(['s9', 's10'])
})

test('someone with only a few frames is not the one held out', () => {
  const all = [...'a'.repeat(30), ...'b'.repeat(30), 'c'].map((subject) => ({ subject, session: subject }))
  expect(holdOut(all).names).toEqual(['b'])
})

test('leaving one person out scores each sample once, by a fold that has none of that person', () => {
  fc.assert(
    fc.property(origins, (all) => {
      const folds = leaveOnePersonOut(all)
      expect(sorted(folds.flatMap(({ test }) => test))).toEqual(range(all.length))
      for (const { train, test } of folds)
        expect(train).toEqual(range(all.length).filter((index) => all[index].subject !== all[test[0]].subject))
    }),
  )
})

test("the papers' splits are 70/30 and even folds", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 200 }), fc.nat(), (count, seed) => {
      expect(Math.abs(randomSplit(count, new Random(seed)).test.length - 0.3 * count)).toBeLessThanOrEqual(0.5)
      const folds = randomFolds(count, 10, new Random(seed))
      expect(sorted(folds.flatMap(({ test }) => test))).toEqual(range(count))
      for (const { train, test } of folds) {
        expect(Math.abs(test.length - count / folds.length)).toBeLessThan(1)
        expect(sorted([...train, ...test])).toEqual(range(count))
      }
    }),
  )
})

test('a subject written in another case or with spaces is the same person in every split', () => {
  const all = ['Zed', 'Ana', 'zed ', 'ANA'].map((subject, session) => ({ subject, session: `s${session}` }))
  const [ana, zed] = [
    { train: [0, 2], test: [1, 3] },
    { train: [1, 3], test: [0, 2] },
  ]
  expect(holdOut(all)).toEqual({ kind: 'people', names: ['Zed'], ...zed })
  expect(holdOutPeople(all, ['ana'])).toEqual({ kind: 'people', names: ['Ana'], ...ana })
  expect(leaveOnePersonOut(all)).toEqual([ana, zed])
  expect(foldsByPerson(all, 3, new Random(1))).toEqual([ana, zed])
})

test('no split claims to hold people out while a session has no subject', () => {
  const all = ['Ana', 'Zed', ' '].map((subject, session) => ({ subject, session: `s${session}` }))
  expect(holdOut(all).kind).toBe('sessions')
  expect(() => holdOutPeople(all, ['Ana'])).toThrow('s2 has no subject')
  expect(() => leaveOnePersonOut(all)).toThrow('s2 has no subject')
})
