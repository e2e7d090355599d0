// The two views of a point, depth differences and position, and their joining into one projection of its features.
import { Matrix } from 'ml-matrix'
import { product } from '../learn/algebra'
import { cca } from '../learn/cca'
import { copyRows, fromMatrix, type Rows, zeroRows } from '../learn/rows'
import { columnSpreads } from '../learn/standardise'
import { range } from '../numbers'
import { POSITION_WIDTH } from './features'

export const depthView = (features: Rows): Rows =>
  copyRows(features, zeroRows(features.count, features.width - POSITION_WIDTH))

function positionView({ count, width, values }: Rows): Rows {
  const first = width - POSITION_WIDTH
  return copyRows({ count, width, values: values.subarray(first) }, zeroRows(count, POSITION_WIDTH))
}

export const firstColumns = (matrix: Matrix, count: number): Matrix =>
  matrix.subMatrixColumn(range(Math.min(count, matrix.columns)))

/** One projection of whole feature rows: the depth view through the first matrix, beside the position through the second. */
function sideBySide(depth: Matrix, position: Matrix): Rows {
  const joined = Matrix.zeros(depth.rows + position.rows, depth.columns + position.columns)
  return fromMatrix(joined.setSubMatrix(depth, 0, 0).setSubMatrix(position, depth.rows, depth.columns))
}

/** The directions, all of them by default, scaled so that `view` has unit variance along each. */
const evened = (view: Rows, directions = Matrix.eye(view.width)): Matrix =>
  directions.clone().divRowVector([...columnSpreads(product(view, fromMatrix(directions)))])

export const depthAlone = (features: Rows, reduction?: Matrix): Rows =>
  sideBySide(evened(depthView(features), reduction), new Matrix(POSITION_WIDTH, 0))

export const positionAlone = (features: Rows): Rows =>
  sideBySide(new Matrix(features.width - POSITION_WIDTH, 0), evened(positionView(features)))

export const bothViews = (features: Rows, reduction?: Matrix): Rows =>
  sideBySide(evened(depthView(features), reduction), evened(positionView(features)))

/**
 * CCA between the reduced depth view and the position, folded with the reduction into one projection.
 * `weighted` stretches each canonical pair by 1 + its correlation; without that an RBF kernel sees only a rotation.
 */
export const joinByCca =
  ({ weighted }: { weighted: boolean }) =>
  (features: Rows, reduction: Matrix | undefined, { d1, d2 }: { d1: number; d2: number }): Rows => {
    const depth = reduction ?? Matrix.eye(features.width - POSITION_WIDTH)
    const { first, second, correlations } = cca(product(depthView(features), fromMatrix(depth)), positionView(features))
    if (weighted) {
      correlations.forEach((correlation, pair) => {
        first.mulColumn(pair, 1 + correlation)
        second.mulColumn(pair, 1 + correlation)
      })
    }
    return sideBySide(depth.mmul(firstColumns(first, d1)), firstColumns(second, d2))
  }
