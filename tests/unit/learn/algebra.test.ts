import fc from 'fast-check'
import { covariance as plainCovariance, SingularValueDecomposition } from 'ml-matrix'
import { expect, test } from 'vitest'
import { Algebra, covariance, crossProduct, product } from '../../../src/shared/learn/algebra'
import { kMeans } from '../../../src/shared/learn/k-means'
import { orthogonalised } from '../../../src/shared/learn/muon'
import { rowOf, toMatrix } from '../../../src/shared/learn/rows'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { expectClose, randomRows } from '../../support/matrices'

const random = new Random(1)
const size = (max) => fc.integer({ min: 1, max })
const algebra = new Algebra(16)
const loaded = (count, width) => algebra.padded(randomRows(count, width, random))

test('products of any shape agree with ml-matrix', () => {
  fc.assert(
    fc.property(size(1100), size(20), size(20), (count, inner, width) => {
      const [a, b, c] = [
        randomRows(count, inner, random),
        randomRows(inner, width, random),
        randomRows(count, width, random),
      ]
      expectClose(product(a, b).values, toMatrix(a).mmul(toMatrix(b)))
      expectClose(crossProduct(a, c).values, toMatrix(a).transpose().mmul(toMatrix(c)))
    }),
    { numRuns: 15, examples: [[1030, 3, 9]] },
  )
})

test('covariance agrees with ml-matrix', () => {
  const rows = randomRows(50, 5, random)
  expectClose(covariance(rows).values, plainCovariance(toMatrix(rows)).mul(49 / 50))
})

test('a product over links touches the linked rows alone', () => {
  fc.assert(
    fc.property(fc.nat(16), (count) =>
      algebra.scoped(() => {
        const [x, w, y] = [loaded(16, 8), loaded(8, 16), loaded(16, 16)]
        const [from, to] = [0, 1].map(() => random.sample(range(16), count))
        const links = { count, from: algebra.copy(Int32Array, from), to: algebra.copy(Int32Array, to) }
        const [expectedY, expectedW] = [toMatrix(y), toMatrix(w)]
        from.forEach((source, link) => {
          const row = toMatrix(x).getRowVector(source)
          expectedY.setRow(to[link], row.mmul(toMatrix(w)).add(expectedY.getRowVector(to[link])))
          expectedW.add(row.transpose().mmul(expectedY.getRowVector(to[link])))
        })
        expectClose(algebra.addProduct(y, x, w, links).values, expectedY)
        expectClose(algebra.addCrossProduct(w, x, y, links).values, expectedW)
      }),
    ),
    { numRuns: 20 },
  )
})

test('each element-wise kernel agrees with a plain loop', () => {
  const [x, y] = [loaded(16, 24), loaded(16, 24)]
  const after = (change) => {
    const copy = algebra.padded(y).values
    change(copy)
    return copy
  }
  expectClose(
    after((v) => algebra.combine(v, 2, x.values, -3)),
    y.values.map((v, i) => 2 * x.values[i] - 3 * v),
  )
  expectClose(
    after((v) => algebra.scaleBy(v, x.values)),
    y.values.map((v, i) => x.values[i] * v),
  )
  expectClose(
    after((v) => algebra.gate(v, x.values)),
    y.values.map((v, i) => (x.values[i] > 0 ? v : 0)),
  )
  expectClose(algebra.transposed(x).values, toMatrix(x).transpose())
  expectClose(algebra.addColumnSums(algebra.array(Float32Array, 24), x), toMatrix(x).sum('column'))
  expectClose(algebra.repeated(rowOf(x, 1), 2).values, [...rowOf(x, 1), ...rowOf(x, 1)])

  const plain = range(16).flatMap((a) =>
    range(16).map((b) => toMatrix(x).getRowVector(a).sub(toMatrix(y).getRowVector(b)).norm() ** 2),
  )
  const distances = algebra.squaredDistances(x, y).values
  expectClose(distances, plain)
  algebra.decay(distances, 0.1)
  expectClose(
    distances.map((value, index) => value / Math.exp(-0.1 * plain[index])),
    plain.map(() => 1),
    1e-4,
  )
})

test('Adam takes the steps of its paper', () => {
  const [weights, gradient] = [loaded(1, 8).values, loaded(1, 8).values]
  const step = algebra.adam(weights, gradient)
  let [expected, mean, square] = [weights[3], 0, 0]
  for (const t of [1, 2, 3]) {
    gradient[3] = random.normal()
    step(0.1)
    mean = 0.9 * mean + 0.1 * gradient[3]
    square = 0.99 * square + 0.01 * gradient[3] ** 2
    expected -= (0.1 * (mean / (1 - 0.9 ** t))) / Math.sqrt(square / (1 - 0.99 ** t))
  }
  expect(weights[3]).toBeCloseTo(expected, 4)
})

test("Muon's step keeps a matrix's singular vectors and evens out its singular values", () => {
  const x = algebra.padded({
    ...randomRows(40, 8, random),
    values: randomRows(40, 8, random).values.map((v, i) => v * (1 + 3 * (i % 8))),
  })
  const { leftSingularVectors: u, rightSingularVectors: v } = new SingularValueDecomposition(toMatrix(x))
  const middle = u
    .transpose()
    .mmul(toMatrix(orthogonalised(algebra, x)))
    .mmul(v)
  expectClose(
    middle.diag(),
    range(8).map(() => 1),
    0.35,
  )
  expectClose(middle, middle.constructor.diag(middle.diag()), 0.01)
})

test('k-means finds two clusters that lie apart', () => {
  const rows = randomRows(400, 1, random)
  const centres = kMeans({ ...rows, values: rows.values.map((value, index) => value + 20 * (index % 2)) }, 2, random)
  expectClose(centres.values.sort(), [0, 20], 0.3)
})
