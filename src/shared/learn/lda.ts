// Fisher's linear discriminant analysis: the directions that part the class means most, against the spread within classes.
import { CholeskyDecomposition, EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { range } from '../numbers'
import { crossProduct } from './algebra'
import { classMembers } from './classes'
import { columnMeans, pickRows, type Samples, toMatrix } from './rows'

/** Of the mean variance, added to every direction so that a constant feature does no harm. */
const RIDGE = 1e-5

/** One column fewer than there are classes, the best first, each scaled to unit variance within classes. */
export function lda(samples: Samples): Matrix {
  const { rows, classes } = samples
  const { count, width } = rows
  const members = classMembers(samples)
  const means = members.map((group) => columnMeans(pickRows(rows, group)))
  const residuals = {
    ...rows,
    values: rows.values.map((value, at) => value - means[classes[Math.floor(at / width)]][at % width]),
  }
  const scatter = toMatrix(crossProduct(residuals, residuals)).div(count)
  const within = scatter.add(Matrix.eye(width, width, (RIDGE * scatter.trace()) / width || 1))

  // The scatter between classes is S·Sᵀ for the few columns of S, so the eigenproblem has a row for each class alone.
  const centre = columnMeans(rows)
  const spokes = new Matrix(
    members.flatMap(({ length }, label) =>
      length ? [means[label].map((mean, column) => (mean - centre[column]) * Math.sqrt(length / count))] : [],
    ),
  ).transpose()
  const solved = new CholeskyDecomposition(within).solve(spokes)
  const eigen = new EigenvalueDecomposition(spokes.transpose().mmul(solved), { assumeSymmetric: true })
  const best = range(Math.max(1, Math.min(spokes.columns - 1, width))).map((rank) => spokes.columns - 1 - rank)
  return solved
    .mmul(eigen.eigenvectorMatrix.subMatrixColumn(best))
    .divRowVector(best.map((index) => Math.sqrt(Math.abs(eigen.realEigenvalues[index])) || 1))
}
