// Discriminative locality alignment (Zhang, Tao, Li and Yang, 2009): the directions along which each sample's nearest
// neighbours of its own class are close, and those of other classes far.
import { EigenvalueDecomposition, type Matrix } from 'ml-matrix'
import { Algebra, inBlocks } from './algebra'
import { NearestLists } from './nearest-lists'
import { copyRows, type Rows, rowOf, rowRange, type Samples, toMatrix, zeroRows } from './rows'

export interface DlaOptions {
  /** Neighbours of the same class. */
  k1: number
  /** Neighbours of other classes. */
  k2: number
  /** How much pushing other classes away counts against pulling the same class in. */
  beta: number
}

/** Samples whose distances to all others are found together; their transpose must fit in the cache. */
const BLOCK_SAMPLES = 64

function offerPairs(
  { count, width, values }: Rows,
  first: number,
  classes: Uint8Array,
  own: NearestLists,
  other: NearestLists,
): void {
  const end = Math.min(first + width, classes.length)
  for (let a = 0; a < count; a++) {
    for (let b = Math.max(first, a + 1); b < end; b++) {
      const distance = values[a * width + b - first]
      const lists = classes[a] === classes[b] ? own : other
      if (distance < lists.bar[a]) lists.insert(a, b, distance)
      if (distance < lists.bar[b]) lists.insert(b, a, distance)
    }
  }
}

/** Σ (xi − xj)(xi − xj)ᵀ over same-class neighbours, less β times that over the others. */
export function alignmentMatrix({ rows, classes }: Samples, { k1, k2, beta }: DlaOptions): Rows {
  const algebra = Algebra.around(rows, { ...rows, width: BLOCK_SAMPLES })
  const x = algebra.padded(rows)
  const [own, other] = [new NearestLists(rows.count, k1), new NearestLists(rows.count, k2)]
  // Distance is symmetric, so each block meets only the samples up to its own.
  inBlocks(algebra, x, BLOCK_SAMPLES, (block, first) => {
    offerPairs(algebra.squaredDistances(rowRange(x, 0, first + block.count), block), first, classes, own, other)
  })

  // The sum is Xᵀ·L·X for the Laplacian L of the neighbour graph, which spares an outer product for every pair.
  const pulls = algebra.zeros(x.count, x.width)
  for (const [{ indices, size }, weight] of [
    [own, 1],
    [other, -beta],
  ] as const) {
    indices.forEach((neighbour, place) => {
      if (neighbour < 0) return
      const sample = Math.floor(place / size)
      for (const [from, to] of [
        [sample, neighbour],
        [neighbour, sample],
      ]) {
        algebra.combine(rowOf(pulls, from), weight, rowOf(x, from))
        algebra.combine(rowOf(pulls, from), -weight, rowOf(x, to))
      }
    })
  }
  return copyRows(algebra.crossProduct(x, pulls), zeroRows(rows.width, rows.width))
}

/** Every direction as an orthonormal column, the best first: project on the first k. */
export function dla(samples: Samples, options: DlaOptions): Matrix {
  return new EigenvalueDecomposition(toMatrix(alignmentMatrix(samples, options)), { assumeSymmetric: true })
    .eigenvectorMatrix
}
