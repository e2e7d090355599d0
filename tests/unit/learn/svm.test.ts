import ExactSvm from 'ml-svm'
import { expect, test } from 'vitest'
import { Algebra } from '../../../src/shared/learn/algebra'
import { rowOf, toMatrix } from '../../../src/shared/learn/rows'
import { fitSvm, LoadedSvm } from '../../../src/shared/learn/svm'
import { argmax, mean, range, sum } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { expectClose, randomRows } from '../../support/matrices'

/** Rings around the origin, which no line can part. */
function rings(count, classCount, seed) {
  const random = new Random(seed)
  const rows = randomRows(count, 2, random)
  const classes = Uint8Array.from(range(count), (row) =>
    Math.min(classCount - 1, Math.hypot(...rowOf(rows, row)) / 0.9),
  )
  return { rows, classes, classCount }
}

const kernel = (gamma, a, b) => Math.exp(-gamma * sum(a.map((value, index) => (value - b[index]) ** 2)))

const plainScores = ({ gamma, points, weights, biases }, x) =>
  Array.from(
    biases,
    (bias, c) => bias + sum(range(points.count).map((j) => rowOf(weights, j)[c] * kernel(gamma, x, rowOf(points, j)))),
  )

const predict = (svm, rows) => range(rows.count).map((row) => argmax(plainScores(svm, rowOf(rows, row))))

function objective(svm, { rows, classes }, C) {
  const { points, weights, gamma } = svm
  const pairs = range(points.count).flatMap((i) =>
    range(points.count).map(
      (j) =>
        kernel(gamma, rowOf(points, i), rowOf(points, j)) *
        sum(rowOf(weights, i).map((w, c) => w * rowOf(weights, j)[c])),
    ),
  )
  const losses = range(rows.count).map((row) => {
    const scores = plainScores(svm, rowOf(rows, row))
    return Math.max(0, 1 + Math.max(...scores.filter((_, c) => c !== classes[row])) - scores[classes[row]]) ** 2
  })
  return sum(pairs) / 2 + C * sum(losses)
}

const options = { C: 1, gamma: 1, budget: 21, steps: 600 }
const training = rings(300, 3, 1)
const svm = fitSvm(training, options, new Random(1))

test('the kernels give the scores of the formula', () => {
  const algebra = new Algebra(8)
  const scores = new LoadedSvm(algebra, svm).scores(algebra.padded(training.rows))
  for (const row of range(20))
    expectClose(rowOf(scores, row).subarray(0, 3), plainScores(svm, rowOf(training.rows, row)))
})

test('the fit is a minimum of the objective in both the weights and the support points', () => {
  const random = new Random(3)
  const fitted = objective(svm, training, options.C)
  const changed = (key, change) => ({ ...svm, [key]: { ...svm[key], values: svm[key].values.map(change) } })
  const others = [
    ...[0.9, 1.1].flatMap((factor) => ['weights', 'points'].map((key) => changed(key, (value) => value * factor))),
    ...range(5).flatMap(() =>
      ['weights', 'points'].map((key) => changed(key, (value) => value + random.normal(0, 0.05))),
    ),
  ]
  for (const other of others) expect(objective(other, training, options.C)).toBeGreaterThan(fitted)
})

test('it tells three rings apart on new points', () => {
  const { rows, classes } = rings(500, 3, 2)
  expect(mean(predict(svm, rows).map((c, row) => Number(c === classes[row])))).toBeGreaterThan(0.94)
})

test("on two classes it agrees with ml-svm's exact solution", () => {
  const [samples, fresh] = [rings(120, 2, 4), rings(400, 2, 5).rows]
  const random = new Random(6)
  const exact = new ExactSvm({
    C: 2,
    kernel: 'rbf',
    kernelOptions: { sigma: Math.SQRT1_2 },
    whitening: false,
    random: () => random.uniform(),
  })
  exact.train(
    toMatrix(samples.rows).to2DArray(),
    Array.from(samples.classes, (c) => 2 * c - 1),
  )
  const theirs = exact.predict(toMatrix(fresh).to2DArray())
  const ours = predict(fitSvm(samples, options, random), fresh)
  expect(mean(ours.map((c, row) => Number(2 * c - 1 === theirs[row])))).toBeGreaterThan(0.97)
})
