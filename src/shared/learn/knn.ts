// k nearest neighbours, by Euclidean distance.
import { Algebra, inBlocks } from './algebra'
import type { Predict } from './classes'
import { NearestLists } from './nearest-lists'
import { type Samples, zeroRows } from './rows'

/** Rows whose distances to all samples are found together. */
const BLOCK_ROWS = 64

/** The scores are each class's share of the neighbours. */
export const fitKnn =
  ({ rows: known, classes, classCount }: Samples, k: number): Predict =>
  (rows) => {
    const algebra = Algebra.around(known, rows, { ...known, width: BLOCK_ROWS })
    const samples = algebra.padded(known)
    const nearest = new NearestLists(rows.count, Math.min(k, known.count))
    inBlocks(algebra, algebra.padded(rows), BLOCK_ROWS, (block, first) => {
      const { width, values } = algebra.squaredDistances(samples, block)
      const end = Math.min(first + width, rows.count)
      for (let sample = 0; sample < known.count; sample++) {
        for (let row = first; row < end; row++) {
          const distance = values[sample * width + row - first]
          if (distance < nearest.bar[row]) nearest.insert(row, sample, distance)
        }
      }
    })
    const shares = zeroRows(rows.count, classCount)
    for (const [place, sample] of nearest.indices.entries())
      shares.values[Math.floor(place / nearest.size) * classCount + classes[sample]] += 1 / nearest.size
    return shares
  }
