// Lloyd's k-means, started from random samples.
import { range } from '../numbers'
import type { Random } from '../random'
import { Algebra } from './algebra'
import { pickRows, type Rows, zeroRows } from './rows'

const ROUNDS = 6

/** `count` centres. With fewer samples than that, some repeat. */
export function kMeans(rows: Rows, count: number, random: Random): Rows {
  const starts = random.sample(range(rows.count), count)
  const centres = pickRows(
    rows,
    range(count).map((centre) => starts[centre % starts.length]),
  )
  const algebra = Algebra.around(rows, { ...rows, width: count })
  const x = rowsIn(algebra, rows)
  for (let round = 0; round < ROUNDS; round++) {
    algebra.scoped(() => moveCentres(centres, rows, algebra.squaredDistances(x, algebra.padded(centres))))
  }
  return centres
}

const rowsIn = (algebra: Algebra, rows: Rows): Rows => ({ ...algebra.padded(rows), count: rows.count })

function moveCentres(centres: Rows, { count, width, values }: Rows, distances: Rows): void {
  const sums = zeroRows(centres.count, width).values
  const members = new Int32Array(centres.count)
  for (let row = 0; row < count; row++) {
    const first = row * distances.width
    let nearest = 0
    for (let centre = 1; centre < centres.count; centre++) {
      if (distances.values[first + centre] < distances.values[first + nearest]) nearest = centre
    }
    members[nearest]++
    for (let column = 0; column < width; column++) sums[nearest * width + column] += values[row * width + column]
  }
  sums.forEach((sum, index) => {
    const size = members[Math.floor(index / width)]
    if (size) centres.values[index] = sum / size
  })
}
