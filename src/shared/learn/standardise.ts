import { columnMeans, type Rows } from './rows'

export function columnVariances(rows: Rows): Float64Array {
  const { count, width, values } = rows
  const [means, sums] = [columnMeans(rows), new Float64Array(width)]
  for (let row = 0; row < count; row++)
    for (let column = 0; column < width; column++) sums[column] += (values[row * width + column] - means[column]) ** 2
  return sums.map((sum) => sum / count)
}

/** Standard deviations to divide by: 1 for a constant column. */
export const columnSpreads = (rows: Rows): Float64Array =>
  columnVariances(rows).map((variance) => Math.sqrt(variance) || 1)

/** The shift and scaling that give each column of `training` mean 0 and variance 1. */
export function standardiser(training: Rows): (rows: Rows) => Rows {
  const [means, spreads] = [columnMeans(training), columnSpreads(training)]
  return ({ count, width, values }) => ({
    count,
    width,
    values: values.map((value, at) => (value - means[at % width]) / spreads[at % width]),
  })
}
