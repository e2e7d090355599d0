import { type Samples, zeroRows } from '../../../src/shared/learn/rows'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'

const [WIDTH, CLASS_COUNT] = [9, 4]

/** Overlapping classes of unequal size, whose features are correlated and of unequal spread. */
export function blobs(count: number, seed: number): Samples {
  const layout = new Random(0)
  const centres = range(CLASS_COUNT).map(() => range(WIDTH).map(() => layout.normal(0, 1.5)))
  const random = new Random(seed)
  const rows = zeroRows(count, WIDTH)
  const classes = Uint8Array.from(range(count), (row) => {
    const [label, common] = [random.pick([0, 0, 1, 2, 2, 2, 3]), random.normal()]
    rows.values.set(
      centres[label].map((centre, column) => centre + common + random.normal(0, 1 + column / 4)),
      row * WIDTH,
    )
    return label
  })
  return { rows, classes, classCount: CLASS_COUNT }
}
