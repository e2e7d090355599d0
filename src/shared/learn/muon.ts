// Muon (Jordan and others, 2024): momentum whose step for each layer is made orthogonal, so that every direction of
// the layer learns at one pace. Biases and the output layer take Adam's step.
import type { Algebra } from './algebra'
import { type Architecture, layerWeights } from './network'
import type { Rows } from './rows'

const MOMENTUM = 0.9
/** a·x + b·x³ + c·x⁵ drives every singular value near to 1. */
const [A, B, C] = [3.4445, -4.775, 2.0315]
const ROUNDS = 4

/** About U·Vᵀ for x = U·S·Vᵀ. The iteration runs on xᵀ·x, which is small however tall x is. */
export function orthogonalised(algebra: Algebra, x: Rows): Rows {
  const diagonal = (value: number): Rows => {
    const matrix = algebra.zeros(x.width, x.width)
    for (let index = 0; index < x.width; index++) matrix.values[index * (x.width + 1)] = value
    return matrix
  }
  let gram = algebra.crossProduct(x, x)
  const largest =
    Math.sqrt(algebra.squaredNorms({ count: 1, width: gram.values.length, values: gram.values })[0]) + 1e-20
  algebra.scale(gram.values, 1 / largest)
  let factor = diagonal(1 / Math.sqrt(largest))
  for (let round = 0; round < ROUNDS; round++) {
    const polynomial = diagonal(A)
    algebra.combine(polynomial.values, B, gram.values)
    algebra.combine(polynomial.values, C, algebra.product(gram, gram).values)
    factor = algebra.product(factor, polynomial)
    if (round + 1 < ROUNDS) gram = algebra.product(polynomial, algebra.product(gram, polynomial))
  }
  return algebra.product(x, factor)
}

/** Returns a function that takes one step on `weights`, down `gradient` as it then is, and spoils `gradient`. */
export function muon(
  algebra: Algebra,
  architecture: Architecture,
  weights: Float32Array,
  gradient: Float32Array,
  decay: number,
) {
  const velocity = algebra.array(Float32Array, weights.length)
  const [layers, slopes] = [layerWeights(architecture, weights), layerWeights(architecture, gradient)]
  const last = layers.length - 1
  const adamSteps = [
    algebra.adam(layers[last].all.values, slopes[last].all.values),
    ...layers.map(({ biases }, index) => algebra.adam(biases, slopes[index].biases)),
  ]
  return (rate: number): void => {
    for (const step of adamSteps) step(rate)
    algebra.combine(velocity, 1, gradient, MOMENTUM)
    algebra.combine(gradient, MOMENTUM, velocity)
    for (let index = 0; index < last; index++) {
      const { values, count, width } = layers[index].all
      // This scale gives a step about the size of Adam's, so that one rate serves both.
      const scale = 0.2 * Math.sqrt(Math.max(count, width))
      algebra.scoped(() =>
        algebra.combine(values, -rate * scale, orthogonalised(algebra, slopes[index].all).values, 1 - rate * decay),
      )
    }
  }
}
