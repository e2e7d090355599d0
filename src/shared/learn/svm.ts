// A multi-class SVM with an RBF kernel and a fixed budget of support points. It minimises
//   ½·Σ_c ‖f_c‖² + C·Σ_i max(0, 1 + max_{c ≠ y_i} f_c(x_i) − f_{y_i}(x_i))²,   f_c(x) = b_c + Σ_j w_jc·e^(−γ‖x − s_j‖²)
// over the weights w and the support points s together, by Adam from a k-means start.
import { range } from '../numbers'
import { ignoreProgress, type ReportProgress } from '../progress'
import type { Random } from '../random'
import { Algebra, paddedWidth } from './algebra'
import { kMeans } from './k-means'
import { copyRows, pickRows, type Rows, rowRange, type Samples, zeroRows } from './rows'

export interface Svm {
  gamma: number
  /** A support point a row. */
  points: Rows
  /** A row for each support point, a column for each class. */
  weights: Rows
  biases: Float32Array
}

export interface SvmOptions {
  C: number
  gamma: number
  /** The number of support points. */
  budget: number
  steps: number
}

const BATCH = 512
const K_MEANS_SAMPLES = 10_000
const WEIGHT_RATE = 0.04
/** In kernel widths. */
const POINT_RATE = 0.008

/** An SVM whose arrays are in kernel memory. Support points that pad the budget have no weight. */
export class LoadedSvm {
  readonly points: Rows
  readonly weights: Rows
  readonly biases: Float32Array
  readonly gamma: number

  constructor(
    private readonly algebra: Algebra,
    svm: Svm,
  ) {
    this.gamma = svm.gamma
    this.points = algebra.padded(svm.points)
    this.weights = algebra.padded(svm.weights)
    this.biases = algebra.array(Float32Array, this.weights.width)
    this.biases.set(svm.biases)
  }

  /** The kernel between each row and each support point. */
  similarities(rows: Rows): Rows {
    const distances = this.algebra.squaredDistances(rows, this.points)
    this.algebra.decay(distances.values, this.gamma)
    return distances
  }

  /** A column for each class; the highest wins. */
  scores(rows: Rows, similarities = this.similarities(rows)): Rows {
    return this.algebra.addProduct(this.algebra.repeated(this.biases, rows.count), similarities, this.weights)
  }
}

export function fitSvm(
  samples: Samples,
  options: SvmOptions,
  random: Random,
  report: ReportProgress = ignoreProgress,
): Svm {
  const { rows, classCount } = samples
  const draw = (count: number) => range(count).map(() => random.below(rows.count))
  const start: Svm = {
    gamma: options.gamma,
    points: kMeans(pickRows(rows, random.sample(range(rows.count), K_MEANS_SAMPLES)), options.budget, random),
    weights: zeroRows(options.budget, classCount),
    biases: new Float32Array(classCount),
  }
  const algebra = Algebra.around(start.points, zeroRows(BATCH + options.budget, options.budget))
  const svm = new LoadedSvm(algebra, start)
  const slopes = new LoadedSvm(algebra, start)
  const movePoints = algebra.adam(svm.points.values, slopes.points.values)
  const moveWeights = algebra.adam(svm.weights.values, slopes.weights.values)
  const moveBiases = algebra.adam(svm.biases, slopes.biases)

  for (let step = 0; step < options.steps; step++) {
    algebra.scoped(() => findSlopes(algebra, svm, samples, draw(BATCH), options, slopes))
    const pace = 1 - step / options.steps
    movePoints((pace * POINT_RATE) / Math.sqrt(options.gamma))
    moveWeights(pace * WEIGHT_RATE)
    moveBiases(pace * WEIGHT_RATE)
    if (step % 50 === 0) report({ stage: 'Fitting the SVM', done: step / options.steps })
  }
  copyRows(svm.points, start.points)
  copyRows(svm.weights, start.weights)
  return { ...start, biases: svm.biases.slice(0, classCount) }
}

/** The gradient of the objective, divided by C and the number of samples, as one batch estimates it. */
function findSlopes(
  algebra: Algebra,
  svm: LoadedSvm,
  samples: Samples,
  batch: number[],
  { C, budget }: SvmOptions,
  slopes: LoadedSvm,
): void {
  // The support points ride along as extra rows: ‖f‖² = wᵀ·K·w has the gradient of a loss with slope w at them.
  const x = pickRows(samples.rows, batch, algebra.zeros(batch.length + svm.points.count, samples.rows.width))
  copyRows(svm.points, rowRange(x, batch.length, x.count))
  const similarities = svm.similarities(x)
  const scoreSlopes = algebra.zeros(x.count, samples.classCount)
  addHingeSlopes(svm.scores(x, similarities), samples, batch, scoreSlopes)
  algebra.addColumnSums(slopes.biases.fill(0), scoreSlopes)
  algebra.combine(rowRange(scoreSlopes, batch.length, x.count).values, 1 / (C * samples.rows.count), svm.weights.values)

  slopes.weights.values.fill(0)
  algebra.addCrossProduct(slopes.weights, similarities, scoreSlopes)
  rowRange(slopes.weights, budget, paddedWidth(budget)).values.fill(0)

  // ∂k(x, s)/∂s = 2γ·k(x, s)·(x − s). Adam ignores the constant factor.
  const pulls = algebra.product(scoreSlopes, algebra.transposed(svm.weights))
  algebra.scaleBy(pulls.values, similarities.values)
  const totalPulls = algebra.addColumnSums(algebra.array(Float32Array, pulls.width), pulls)
  const { values, width } = svm.points
  for (let index = 0; index < values.length; index++)
    slopes.points.values[index] = -values[index] * totalPulls[Math.floor(index / width)]
  algebra.addCrossProduct(slopes.points, pulls, x)
}

function addHingeSlopes(
  { values, width }: Rows,
  { classes, classCount }: Samples,
  batch: number[],
  slopes: Rows,
): void {
  for (let row = 0; row < batch.length; row++) {
    const first = row * width
    const truth = first + classes[batch[row]]
    let rival = truth === first ? first + 1 : first
    for (let other = first; other < first + classCount; other++) {
      if (other !== truth && values[other] > values[rival]) rival = other
    }
    const slope = (2 * Math.max(0, 1 + values[rival] - values[truth])) / batch.length
    slopes.values[rival] = slope
    slopes.values[truth] = -slope
  }
}
