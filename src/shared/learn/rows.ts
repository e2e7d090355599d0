import { Matrix } from 'ml-matrix'

/** A matrix as one flat array, row by row: a sample a row. */
export interface Rows {
  count: number
  width: number
  values: Float32Array
}

export interface Samples {
  rows: Rows
  /** Each row's class, from 0. */
  classes: Uint8Array
  classCount: number
}

export const zeroRows = (count: number, width: number): Rows => ({
  count,
  width,
  values: new Float32Array(count * width),
})

export const rowOf = ({ width, values }: Rows, index: number): Float32Array =>
  values.subarray(index * width, (index + 1) * width)

/** Rows `from` up to `to`, sharing their values with `rows`. */
export const rowRange = ({ width, values }: Rows, from: number, to: number): Rows => ({
  count: to - from,
  width,
  values: values.subarray(from * width, to * width),
})

/** Copies as much of the top left of `source` as `target` has room for. */
export function copyRows(source: Rows, target: Rows): Rows {
  const [count, width] = [Math.min(source.count, target.count), Math.min(source.width, target.width)]
  if (source.width === target.width) target.values.set(source.values.subarray(0, count * width))
  else
    for (let row = 0; row < count; row++)
      target.values.set(source.values.subarray(row * source.width, row * source.width + width), row * target.width)
  return target
}

export function pickRows(
  source: Rows,
  indices: readonly number[],
  target = zeroRows(indices.length, source.width),
): Rows {
  indices.forEach((index, row) => {
    target.values.set(rowOf(source, index), row * target.width)
  })
  return target
}

export function pickSamples({ rows, classes, classCount }: Samples, indices: readonly number[]): Samples {
  return { rows: pickRows(rows, indices), classes: Uint8Array.from(indices, (index) => classes[index]), classCount }
}

export function columnMeans({ count, width, values }: Rows): Float64Array {
  const sums = new Float64Array(width)
  for (let row = 0; row < count; row++)
    for (let column = 0; column < width; column++) sums[column] += values[row * width + column]
  return sums.map((sum) => sum / count)
}

export const toMatrix = ({ count, width, values }: Rows): Matrix => Matrix.from1DArray(count, width, values)

export const fromMatrix = (matrix: Matrix): Rows => ({
  count: matrix.rows,
  width: matrix.columns,
  values: Float32Array.from(matrix.to1DArray()),
})
