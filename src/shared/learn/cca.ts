// Canonical correlation analysis: for two views of the same samples, the pairs of directions that agree most.
import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { mean } from '../numbers'
import { covariance } from './algebra'
import { type Rows, toMatrix } from './rows'

export interface Cca {
  /** A whole basis for each view, as columns. Each gives uncorrelated values of unit variance; pairs come first. */
  first: Matrix
  second: Matrix
  /** Of each pair, falling. */
  correlations: number[]
}

/** Of the mean variance, added to every direction so that a flat one is not blown up. */
const RIDGE = 1e-4

const symmetricEigen = (matrix: Matrix) => new EigenvalueDecomposition(matrix, { assumeSymmetric: true })

/** Columns that turn `rows` into uncorrelated values of unit variance. */
function whitening(rows: Rows): Matrix {
  const { eigenvectorMatrix, realEigenvalues } = symmetricEigen(toMatrix(covariance(rows)))
  const ridge = RIDGE * mean(realEigenvalues) || 1
  return eigenvectorMatrix.divRowVector(realEigenvalues.map((variance) => Math.sqrt(Math.max(variance, 0) + ridge)))
}

export function cca(a: Rows, b: Rows): Cca {
  const [whitenA, whitenB] = [whitening(a), whitening(b)]
  const shared = whitenA
    .transpose()
    .mmul(toMatrix(covariance(a, b)))
    .mmul(whitenB)
  // These are the singular vectors of `shared`, found so because a thin SVD would drop the unpaired ones.
  const left = symmetricEigen(shared.mmul(shared.transpose())).eigenvectorMatrix.flipRows()
  const right = symmetricEigen(shared.transpose().mmul(shared)).eigenvectorMatrix.flipRows()
  const signed = left.transpose().mmul(shared).mmul(right).diag()
  const signs = Matrix.rowVector(Array.from({ length: b.width }, (_, pair) => (signed[pair] < 0 ? -1 : 1)))
  return {
    first: whitenA.mmul(left),
    second: whitenB.mmul(right).mulRowVector(signs),
    correlations: signed.map(Math.abs),
  }
}
