// Principal component analysis: the directions along which the samples vary most.
import { EigenvalueDecomposition, type Matrix } from 'ml-matrix'
import { covariance } from './algebra'
import { type Rows, toMatrix } from './rows'

export interface Pca {
  /** Every direction as an orthonormal column, the widest first. */
  directions: Matrix
  /** Along each direction. */
  variances: number[]
}

export function pca(rows: Rows): Pca {
  const eigen = new EigenvalueDecomposition(toMatrix(covariance(rows)), { assumeSymmetric: true })
  return { directions: eigen.eigenvectorMatrix.flipRows(), variances: eigen.realEigenvalues.reverse() }
}
