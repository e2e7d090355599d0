import fc from 'fast-check'
import { expect, test } from 'vitest'
import { winners } from '../../../src/shared/learn/classes'
import { bestChoice } from '../../../src/shared/learn/cross-validation'
import { addTreeVotes, fitForest, fitTree, treeSchema } from '../../../src/shared/learn/forest'
import { fitKnn } from '../../../src/shared/learn/knn'
import { lda } from '../../../src/shared/learn/lda'
import { fitNaiveBayes } from '../../../src/shared/learn/naive-bayes'
import { fitPolynomialSvm } from '../../../src/shared/learn/polynomial-svm'
import { zeroRows } from '../../../src/shared/learn/rows'
import { randomFolds } from '../../../src/shared/learn/splits'
import { Random } from '../../../src/shared/random'
import { blobs } from './blobs'

const samplesOf = (points: number[][], classes: number[], classCount: number) => ({
  rows: { count: points.length, width: points[0].length, values: Float32Array.from(points.flat()) },
  classes: Uint8Array.from(classes),
  classCount,
})

test('a tree gets all of its own distinct samples right, and is fit to store', () => {
  const point = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 3, maxLength: 3 })
  const labelled = fc.uniqueArray(fc.tuple(point, fc.nat(3)), { minLength: 1, selector: ([point]) => point.join() })
  fc.assert(
    fc.property(labelled, (pairs) => {
      const samples = samplesOf(
        pairs.map(([point]) => point),
        pairs.map(([, label]) => label),
        4,
      )
      const tree = treeSchema(4).parse(fitTree(samples, new Random(1)))
      expect(winners(addTreeVotes(zeroRows(pairs.length, 4), [tree], samples.rows))).toEqual([...samples.classes])
    }),
  )
})

test('a stored tree that loops is refused', () => {
  const tree = fitTree(blobs(50, 1), new Random(1))
  tree.links[0] = 0
  expect(() => treeSchema(4).parse(tree)).toThrow('do not fit together')
})

// Class 1 has no sample, class 2 has one, and the second feature is constant.
const awkward = samplesOf(
  [
    [0, 7],
    [0.1, 7],
    [0.2, 7],
    [9, 7],
  ],
  [0, 0, 0, 2],
  3,
)

test.each([
  ['kNN', () => fitKnn(awkward, 1)],
  ['naive Bayes', () => fitNaiveBayes(awkward)],
  ['the polynomial SVM', () => fitPolynomialSvm(awkward, { C: 1, degree: 2 })],
  [
    'a forest',
    () => (rows) => addTreeVotes(zeroRows(4, 3), fitForest(awkward, { trees: 51, candidates: 1 }, new Random(1)), rows),
  ],
])('%s copes with an absent class and a constant feature', (_, fit) => {
  expect(winners(fit()(awkward.rows))).toEqual([0, 0, 0, 2])
})

test('so does LDA', () => {
  const [along, across] = lda(awkward).to1DArray()
  expect(Math.abs(along)).toBeGreaterThan(1)
  expect(across).toBeCloseTo(0)
})

test('cross-validation prefers several neighbours to one or all on noisy classes', () => {
  expect(bestChoice([1, 15, 500], fitKnn, blobs(600, 1), randomFolds(600, 3, new Random(1)))).toBe(15)
})
