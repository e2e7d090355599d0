// Gaussian naive Bayes: within a class, each feature is taken to be normal and independent of the others.
import { range, sum } from '../numbers'
import { classMembers, type Predict } from './classes'
import { columnMeans, pickRows, rowOf, type Samples, zeroRows } from './rows'
import { columnVariances } from './standardise'

/** Of the greatest variance, added to all so that none is zero. */
const SMOOTHING = 1e-9

/** The scores are the classes' chances. */
export function fitNaiveBayes(samples: Samples): Predict {
  const least = SMOOTHING * Math.max(...columnVariances(samples.rows)) || 1
  const logDensities = classMembers(samples).map((members) => {
    if (!members.length) return () => Number.NEGATIVE_INFINITY
    const rows = pickRows(samples.rows, members)
    const [means, variances] = [columnMeans(rows), columnVariances(rows).map((variance) => variance + least)]
    const peak = Math.log(members.length) - sum(variances.map(Math.log)) / 2
    return (row: Float32Array) =>
      row.reduce((log, value, at) => log - (value - means[at]) ** 2 / (2 * variances[at]), peak)
  })
  return (rows) => {
    const chances = zeroRows(rows.count, samples.classCount)
    for (const row of range(rows.count)) {
      const logs = logDensities.map((logDensity) => logDensity(rowOf(rows, row)))
      const highest = Math.max(...logs)
      const odds = logs.map((log) => Math.exp(log - highest))
      const total = sum(odds)
      rowOf(chances, row).set(odds.map((value) => value / total))
    }
    return chances
  }
}
