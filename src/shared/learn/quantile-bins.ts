// Each feature as a byte, so that a tree finds its splits by counting rather than sorting.
import { range } from '../numbers'
import type { Rows } from './rows'

export const MOST_BINS = 256
/** Enough rows to find a feature's quantiles. */
const QUANTILE_ROWS = 2048

export interface BinnedFeature {
  /** For each row. */
  bins: Uint8Array
  /** The least and the greatest value in each bin. */
  lows: Float32Array
  highs: Float32Array
}

/** Bins of about equal counts. A feature with few distinct values loses nothing: each has a bin. */
export const quantileBins = (rows: Rows): BinnedFeature[] => {
  const column = new Float32Array(rows.count)
  return range(rows.width).map((feature) => {
    for (let row = 0; row < rows.count; row++) column[row] = rows.values[row * rows.width + feature]
    return binned(column, binStarts(column))
  })
}

function binStarts(column: Float32Array): Float32Array {
  const stride = Math.ceil(column.length / QUANTILE_ROWS)
  const sorted = new Float32Array(Math.ceil(column.length / stride)).map((_, place) => column[place * stride]).sort()
  const distinct = new Set(sorted)
  const quantiles = () => range(MOST_BINS).map((bin) => sorted[Math.floor((bin * sorted.length) / MOST_BINS)])
  const starts = new Float32Array(MOST_BINS).fill(Number.POSITIVE_INFINITY)
  starts.set([...(distinct.size > MOST_BINS ? new Set(quantiles()) : distinct)])
  return starts
}

function binned(column: Float32Array, starts: Float32Array): BinnedFeature {
  const bins = new Uint8Array(column.length)
  const lows = new Float32Array(MOST_BINS).fill(Number.POSITIVE_INFINITY)
  const highs = new Float32Array(MOST_BINS).fill(Number.NEGATIVE_INFINITY)
  for (let row = 0; row < column.length; row++) {
    const value = column[row]
    let bin = 0
    for (let step = MOST_BINS >> 1; step; step >>= 1) bin += step * Number(value >= starts[bin + step])
    bins[row] = bin
    if (value < lows[bin]) lows[bin] = value
    if (value > highs[bin]) highs[bin] = value
  }
  return { bins, lows, highs }
}
