// Cuts each feature into 64 bins of one round width, so that rules are quick to learn and their thresholds easy to read.
import { clamp, range } from '../../numbers'

export const BIN_COUNT = 64
/** Outliers share the end bins. */
const OUTLIER_SHARE = 0.002
/** Enough rows to find a feature's range. */
const RANGE_ROWS = 1000

/** Edge `e` of a feature, between bins `e` and `e + 1`, lies at `(first + e) × step`. */
export interface Scale {
  first: number
  step: number
}

export interface BinnedRows {
  scales: Scale[]
  /** Feature by feature, a byte for each row. */
  bins: Uint8Array
  labels: Int32Array
  classCount: number
}

export const edgeOf = ({ first, step }: Scale, edge: number): number => Math.fround((first + edge) * step)

function scaleOf(values: Float32Array): Scale {
  values.sort()
  const outliers = Math.floor(OUTLIER_SHARE * values.length)
  const [low, high] = [values[outliers], values[values.length - 1 - outliers]]
  const exact = (high - low) / (BIN_COUNT - 2) || 1
  const unit = 10 ** Math.floor(Math.log10(exact))
  const step = Math.ceil(exact / unit) * unit
  return { first: Math.floor(low / step), step }
}

export function binRows(rows: readonly Float32Array[], labels: ArrayLike<number>, classCount: number): BinnedRows {
  const width = rows[0].length
  const stride = Math.ceil(rows.length / RANGE_ROWS)
  const probes = rows.filter((_, index) => index % stride === 0)
  const scales = range(width).map((feature) => scaleOf(new Float32Array(probes.map((row) => row[feature]))))
  const bins = new Uint8Array(rows.length * width)
  rows.forEach((row, index) => {
    for (let feature = 0; feature < width; feature++) {
      const scale = scales[feature]
      // Rounding to the nearest edge and then comparing makes bins agree with thresholds to the last bit.
      const nearest = Math.round(row[feature] / scale.step) - scale.first
      bins[feature * rows.length + index] = clamp(
        nearest + Number(row[feature] > edgeOf(scale, nearest)),
        0,
        BIN_COUNT - 1,
      )
    }
  })
  return { scales, bins, labels: Int32Array.from(labels), classCount }
}
