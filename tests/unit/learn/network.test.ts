import { expect, test } from 'vitest'
import { Algebra } from '../../../src/shared/learn/algebra'
import { layerWeights, Network, randomWeights } from '../../../src/shared/learn/network'
import { range, sum } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { expectClose, randomRows } from '../../support/matrices'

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
const weights = randomWeights(architecture, random).map((weight) => weight || 0.1)
const network = new Network(algebra, architecture, weights)
const [input, target] = [16, 8].map((width) => algebra.padded(randomRows(16, width, random)))

function plainOutput(flat) {
  const pairs = {
    point: [{ from: range(16), to: range(16) }],
    around: mesh.neighbours[1],
    down: mesh.parents[0],
    up: mesh.parents[0].map(({ from, to }) => ({ from: to, to: from })),
  }
  const signals = [input.values]
  for (const [index, { directions, biases }] of layerWeights(architecture, flat).entries()) {
    const { level, width, reach, plus, linear, input: source } = architecture.layers[index]
    const output = range(counts[level] * width).map((at) => biases[at % width] + (signals[plus]?.[at] ?? 0))
    for (const [direction, { from, to }] of pairs[reach].entries()) {
      const { count, values } = directions[direction]
      for (let link = 0; link < from.length; link++) {
        for (let at = 0; at < values.length; at++) {
          output[to[link] * width + (at % width)] +=
            values[at] * signals[source][from[link] * count + Math.floor(at / width)]
        }
      }
    }
    signals.push(linear ? output : output.map((value) => Math.max(0, value)))
  }
  return signals.at(-1)
}

test('the forward pass agrees with plain loops, in every kind of layer', () => {
  expectClose(network.forward(mesh, [input]).at(-1).values, plainOutput(weights), 0.003)
})

test('the backward pass gives the slope that finite differences measure', () => {
  const gradient = algebra.array(Float32Array, weights.length)
  network.backward(mesh, network.forward(mesh, [input]), algebra.padded(target), layerWeights(architecture, gradient))
  const loss = (flat) => sum(plainOutput(flat).map((value, at) => value * target.values[at]))
  const exact = Float64Array.from(weights)
  const measured = exact.map((weight, index) => (loss(exact.with(index, weight + 1e-7)) - loss(exact)) / 1e-7)
  expect(measured.filter((slope) => Math.abs(slope) > 0.05).length).toBeGreaterThan(300)
  expectClose(gradient, measured, 0.005)
})
