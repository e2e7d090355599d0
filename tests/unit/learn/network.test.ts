import { expect, test } from 'vitest'
import { Algebra } from '../../../src/shared/learn/algebra'
import { layerWeights, Network, randomWeights } from '../../../src/shared/learn/network'
import { range, sum } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { randomRows } from '../../support/matrices'

test('the backward pass gives the slope that finite differences measure, in every kind of layer', () => {
  const [random, algebra] = [new Random(1), new Algebra(16)]
  const counts = [16, 8]
  const links = (sets, fromCount, toCount) =>
    range(sets).map(() => ({
      count: 5,
      from: algebra.copy(Int32Array, random.sample(range(fromCount), 5)),
      to: algebra.copy(Int32Array, random.sample(range(toCount), 5)),
    }))
  const mesh = { counts, neighbours: counts.map((count) => links(9, count, count)), parents: [links(4, 16, 8)] }
  const architecture = {
    inputs: [{ level: 0, width: 16 }],
    layers: [
      { level: 0, width: 8, reach: 'point', input: 0 },
      { level: 1, width: 16, reach: 'down', input: 1 },
      { level: 1, width: 16, reach: 'around', input: 2, plus: 2 },
      { level: 0, width: 8, reach: 'up', input: 3, plus: 1 },
      { level: 0, width: 8, reach: 'point', input: 4, linear: true },
    ],
  }
  // Biases away from 0 keep unlinked cells off the rectifier's kink.
  const network = new Network(
    algebra,
    architecture,
    randomWeights(architecture, random).map((weight) => weight || 0.1),
  )
  const [input, target] = [16, 8].map((width) => algebra.padded(randomRows(16, width, random)))
  const loss = () =>
    algebra.scoped(() =>
      sum(
        network
          .forward(mesh, [input])
          .at(-1)
          .values.map((value, at) => value * target.values[at]),
      ),
    )

  const gradient = algebra.array(Float32Array, network.weights.length)
  network.backward(mesh, network.forward(mesh, [input]), algebra.padded(target), layerWeights(architecture, gradient))
  const errors = range(gradient.length).map((index) => {
    const weight = network.weights[index]
    const [above, below] = [1e-3, -1e-3].map((step) => {
      network.weights[index] = weight + step
      return loss()
    })
    network.weights[index] = weight
    return Math.abs((above - below) / 2e-3 - gradient[index])
  })
  expect(gradient.filter((slope) => Math.abs(slope) > 0.05).length).toBeGreaterThan(300)
  // A step across a kink spoils a few of the measurements.
  expect(errors.filter((error) => error > 0.005).length).toBeLessThan(0.01 * errors.length)
})
