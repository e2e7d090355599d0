import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { Algebra } from '../../../src/shared/learn/algebra'
import { winners } from '../../../src/shared/learn/classes'
import { fitExactSvm } from '../../../src/shared/learn/exact-svm'
import { addTreeVotes, fitForest, fitTree } from '../../../src/shared/learn/forest'
import { fitKnn } from '../../../src/shared/learn/knn'
import { lda } from '../../../src/shared/learn/lda'
import { accuracyOf, confusionOf, iouOf } from '../../../src/shared/learn/metrics'
import { fitNaiveBayes } from '../../../src/shared/learn/naive-bayes'
import { addDuelVotes } from '../../../src/shared/learn/one-against-one'
import { pca } from '../../../src/shared/learn/pca'
import { fitPolynomialSvm } from '../../../src/shared/learn/polynomial-svm'
import { rankingOf } from '../../../src/shared/learn/ranking'
import { pickSamples, rowOf, toMatrix, zeroRows } from '../../../src/shared/learn/rows'
import { LoadedSvm } from '../../../src/shared/learn/svm'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { blobs } from './blobs'

const PYTHON = '/usr/bin/python3'
const findsIt = 'import importlib.util, sys; sys.exit(not importlib.util.find_spec("sklearn"))'

describe.skipIf(spawnSync(PYTHON, ['-c', findsIt]).status !== 0)('beside scikit-learn', () => {
  const [train, scored] = [blobs(2500, 1), blobs(3000, 2)]
  const few = pickSamples(train, range(300))
  const noVotes = () => zeroRows(scored.rows.count, 4)
  const agreement = (scores, classes) => accuracyOf(confusionOf(classes, winners(scores), 4))
  const furthest = (values, others) => Math.max(...others.flat().map((other, at) => Math.abs(other - values[at])))
  const apartButForSign = (column, other) =>
    Math.min(
      furthest(column, other),
      furthest(
        column.map((value) => -value),
        other,
      ),
    )
  const reference = {}

  beforeAll(() => {
    const [x, test] = [train, scored].map(({ rows }) => toMatrix(rows).to2DArray())
    const input = JSON.stringify({ x, test, y: [...train.classes], truth: [...scored.classes] })
    const output = execFileSync(PYTHON, [join(import.meta.dirname, 'reference.py')], { input, encoding: 'utf8' })
    Object.assign(reference, JSON.parse(output))
  }, 60_000)

  test('PCA finds the same directions and variances', () => {
    const { directions, variances } = pca(train.rows)
    expect(furthest(variances, reference.variances)).toBeLessThan(1e-3)
    for (const rank of range(9))
      expect(apartButForSign(directions.getColumn(rank), reference.pca[rank])).toBeLessThan(1e-4)
  })

  test('LDA finds the same directions, one fewer than the classes', () => {
    const directions = lda(train)
    expect(directions.columns).toBe(3)
    for (const rank of range(3))
      expect(apartButForSign(directions.getColumn(rank), reference.lda[rank])).toBeLessThan(1e-4)
  })

  test('a tree makes the same splits where no two are equally good', () => {
    const rounded = { ...train, rows: { ...train.rows, values: train.rows.values.map(Math.round) } }
    const { features, thresholds, links } = fitTree(rounded, new Random(1))
    expect([0, 1, links[0]].map((node) => [features[node], thresholds[node]])).toEqual(reference.splits)
  })

  test.each([
    ['tree', () => [fitTree(train, new Random(1))]],
    ['forest', () => fitForest(train, { trees: 20, candidates: 3 }, new Random(1))],
  ])('a %s is as accurate, within 2 points', (name, fit) => {
    const accuracy = agreement(addTreeVotes(noVotes(), fit(), scored.rows), scored.classes)
    expect(Math.abs(accuracy - reference[name])).toBeLessThan(2)
  })

  test('kNN and naive Bayes give the same chances', () => {
    expect(furthest(fitKnn(train, 5)(scored.rows).values, reference.knn)).toBeLessThan(1e-6)
    expect(furthest(fitNaiveBayes(train)(scored.rows).values, reference.bayes)).toBeLessThan(1e-6)
  })

  test("the polynomial SVM gives LIBSVM's answers", () => {
    const scores = fitPolynomialSvm(few, { C: 0.5, degree: 2 })(scored.rows)
    expect(agreement(scores, reference.polynomial)).toBeGreaterThan(99.8)
  })

  test("ml-svm, one against one, gives nearly all of LIBSVM's answers", () => {
    const algebra = new Algebra(32)
    const svm = new LoadedSvm(algebra, fitExactSvm(few, { C: 10, gamma: 0.02 }, new Random(1)))
    const scores = addDuelVotes(noVotes(), svm.scores(algebra.padded(scored.rows)), 4)
    expect(agreement(scores, reference.rbf)).toBeGreaterThan(98)
  })

  test('AUC, AP and IoU are the same, with many tied scores', () => {
    const scores = fitKnn(train, 5)(scored.rows)
    const { auc, ap } = rankingOf(
      range(scores.count).map((row) => rowOf(scores, row)),
      scored.classes,
    )
    expect(auc).toBeCloseTo(reference.auc, 10)
    expect(ap).toBeCloseTo(reference.ap, 10)
    expect(furthest(iouOf(confusionOf(scored.classes, winners(scores), 4)), reference.iou)).toBeLessThan(1e-9)
  })
})
