import fc from 'fast-check'
import { covariance, EigenvalueDecomposition, inverse, Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { cca } from '../../../src/shared/learn/cca'
import { alignmentMatrix, dla } from '../../../src/shared/learn/dla'
import { fromMatrix, toMatrix } from '../../../src/shared/learn/rows'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { expectClose, randomRows } from '../../support/matrices'

const random = new Random(2)
const samplesOf = (count, width) => ({
  rows: randomRows(count, width, random),
  classes: Uint8Array.from(range(count), (i) => i % 3),
  classCount: 3,
})

function plainAlignment({ rows, classes }, { k1, k2, beta }) {
  const x = toMatrix(rows)
  const total = Matrix.zeros(rows.width, rows.width)
  for (const i of range(rows.count)) {
    const edges = range(rows.count)
      .filter((j) => j !== i)
      .map((j) => ({ same: classes[i] === classes[j], edge: x.getRowVector(i).sub(x.getRowVector(j)) }))
      .sort((a, b) => a.edge.norm() - b.edge.norm())
    for (const { edge } of edges.filter(({ same }) => same).slice(0, k1)) total.add(edge.transpose().mmul(edge))
    for (const { edge } of edges.filter(({ same }) => !same).slice(0, k2))
      total.sub(edge.transpose().mmul(edge).mul(beta))
  }
  return total
}

test("DLA's alignment matrix is the sum that defines it, even with too few neighbours", () => {
  const between = (min, max) => fc.integer({ min, max })
  fc.assert(
    fc.property(between(2, 140), between(2, 11), between(1, 6), between(1, 6), (count, width, k1, k2) => {
      const [samples, options] = [samplesOf(count, width), { k1, k2, beta: 0.4 }]
      expectClose(alignmentMatrix(samples, options).values, plainAlignment(samples, options), 0.01)
    }),
    { numRuns: 8, examples: [[135, 9, 5, 5]] },
  )
})

test("DLA's directions are orthonormal eigenvectors, and the first one parts the classes", () => {
  const [samples, options] = [samplesOf(90, 6), { k1: 5, k2: 5, beta: 0.5 }]
  for (const row of range(90)) samples.rows.values[6 * row + 4] = samples.classes[row] + random.normal(0, 0.05)
  const directions = dla(samples, options)
  const diagonalised = directions.transpose().mmul(plainAlignment(samples, options)).mmul(directions)
  expectClose(directions.transpose().mmul(directions), Matrix.eye(6))
  expectClose(diagonalised, Matrix.diag(diagonalised.diag().sort((a, b) => a - b)), 0.01)
  expect(Math.abs(directions.get(4, 0))).toBeGreaterThan(0.99)
})

test.each([
  [7, 3],
  [2, 3],
])('CCA of views %i and %i wide whitens each and pairs them off', (widthA, widthB) => {
  const a = toMatrix(randomRows(500, widthA, random)).add(5)
  const b = a.mmul(toMatrix(randomRows(widthA, widthB, random))).add(toMatrix(randomRows(500, widthB, random)))
  const { first, second, correlations } = cca(fromMatrix(a), fromMatrix(b))
  const [p, q] = [a.mmul(first), b.mmul(second)]
  expectClose(covariance(p), Matrix.eye(widthA), 0.005)
  expectClose(covariance(q), Matrix.eye(widthB), 0.005)
  expectClose(covariance(p, q), Matrix.diag(correlations, widthA, widthB), 0.005)

  const textbook = inverse(covariance(b))
    .mmul(covariance(b, a))
    .mmul(inverse(covariance(a)))
    .mmul(covariance(a, b))
  const squares = new EigenvalueDecomposition(textbook).realEigenvalues.sort((x, y) => y - x)
  expectClose(
    correlations.map((value) => value ** 2),
    squares.slice(0, Math.min(widthA, widthB)),
    0.005,
  )
})
