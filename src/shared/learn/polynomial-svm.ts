// An SVM with the kernel (x·y / width + 1)^degree, one against one, by sequential minimal optimisation with the
// second-order choice of pairs of Fan, Chen and Lin (2005). Its kernel matrix is held whole: a few thousand samples.
import { Algebra, product } from './algebra'
import type { Predict } from './classes'
import { addDuelVotes, type Duel, fitDuels } from './one-against-one'
import { copyRows, type Rows, rowOf, type Samples, zeroRows } from './rows'

export interface PolynomialOptions {
  C: number
  degree: number
}

const TOLERANCE = 1e-3
const MOST_STEPS_A_SAMPLE = 100
const LEAST_CURVATURE = 1e-12

export function fitPolynomialSvm(samples: Samples, { C, degree }: PolynomialOptions): Predict {
  const kernel = kernelMatrix(samples.rows, samples.rows, degree)
  const { points, weights, biases } = fitDuels(samples, (members, signs) => solveDual(kernel, members, signs, C))
  return (rows) => {
    const margins = product(kernelMatrix(rows, points, degree), weights)
    for (let at = 0; at < margins.values.length; at++) margins.values[at] += biases[at % biases.length]
    return addDuelVotes(zeroRows(rows.count, samples.classCount), margins, samples.classCount)
  }
}

function kernelMatrix(a: Rows, b: Rows, degree: number): Rows {
  const kernel = zeroRows(a.count, b.count)
  const algebra = Algebra.around(a, b, kernel)
  const { values } = copyRows(algebra.product(algebra.padded(a), algebra.transposed(algebra.padded(b))), kernel)
  for (let at = 0; at < values.length; at++) {
    const base = values[at] / a.width + 1
    let power = base
    for (let times = 1; times < degree; times++) power *= base
    values[at] = power
  }
  return kernel
}

function solveDual(kernel: Rows, members: number[], signs: number[], C: number): Duel {
  const count = members.length
  const weights = new Float64Array(count)
  const [highs, lows] = [Math.max, Math.min].map((bound) => Float64Array.from(signs, (sign) => bound(0, sign * C)))
  const diagonal = Float64Array.from(members, (row) => kernel.values[row * (kernel.width + 1)])
  // What each sample's margin lacks of its sign, before the bias.
  const lacks = Float64Array.from(signs)
  for (let step = 0; ; step++) {
    let [up, most] = [0, Number.NEGATIVE_INFINITY]
    for (let at = 0; at < count; at++) {
      if (weights[at] >= highs[at] || lacks[at] <= most) continue
      up = at
      most = lacks[at]
    }

    const upRow = rowOf(kernel, members[up])
    let [down, least, bestGain, stride] = [0, Number.POSITIVE_INFINITY, 0, 0]
    for (let at = 0; at < count; at++) {
      if (weights[at] <= lows[at]) continue
      least = Math.min(least, lacks[at])
      const gap = most - lacks[at]
      const curvature = Math.max(diagonal[up] + diagonal[at] - 2 * upRow[members[at]], LEAST_CURVATURE)
      if (gap <= 0 || gap * gap <= bestGain * curvature) continue
      down = at
      stride = gap / curvature
      bestGain = gap * stride
    }
    if (most - least < TOLERANCE || step > MOST_STEPS_A_SAMPLE * count) return { weights, bias: (most + least) / 2 }

    stride = Math.min(stride, highs[up] - weights[up], weights[down] - lows[down])
    weights[up] += stride
    weights[down] -= stride
    const downRow = rowOf(kernel, members[down])
    for (let at = 0; at < count; at++) lacks[at] -= stride * (upRow[members[at]] - downRow[members[at]])
  }
}
