import { PART_COUNT } from '../body/parts'
import { Algebra } from '../learn/algebra'
import { copyRows, type Rows, rowRange, type Samples, zeroRows } from '../learn/rows'
import type { Random } from '../random'
import { type Distortion, UNDISTORTED } from './distortion'
import type { Example } from './examples'
import { FeatureReader, POSITION_WIDTH, type Probes, probeCount } from './features'
import { Grid } from './grid'

export interface SamplingOptions {
  count: number
  random: Random
  /** Applied to each point's features at once, so that they are never all kept. */
  projection?: Rows
  distort?: (random: Random) => Distortion
}

/** No more are taken from one view of an example; a small project is viewed several times over. */
const MOST_PER_VIEW = 1000

/** Labelled points drawn evenly from the examples. A class is a part id less 1. */
export function samplePoints(
  examples: readonly Example[],
  probes: Probes,
  { count, random, projection, distort }: SamplingOptions,
): Samples {
  const algebra = new Algebra(32)
  const [grid, reader] = [new Grid(algebra), new FeatureReader(algebra, probes)]
  const weights = projection && algebra.padded(projection)
  const rows = zeroRows(count, projection?.width ?? probeCount(probes) + POSITION_WIDTH)
  const classes = new Uint8Array(count)
  const order = random.sample(examples)
  const views = Math.max(Math.min(order.length, count), distort ? Math.ceil(count / MOST_PER_VIEW) : 0)
  let taken = 0
  for (let view = 0; view < views; view++) {
    grid.show(order[view % order.length], distort?.(random) ?? UNDISTORTED)
    const places = random.sample(
      grid.labelledPlaces(),
      Math.min(MOST_PER_VIEW, Math.ceil((count - taken) / (views - view))),
    )
    algebra.scoped(() => {
      const features = reader.read(grid, algebra.copy(Int32Array, places))
      copyRows(weights ? algebra.product(features, weights) : features, rowRange(rows, taken, taken + places.length))
    })
    for (const place of places) classes[taken++] = grid.labels[place] - 1
  }
  return { rows: rowRange(rows, 0, taken), classes: classes.subarray(0, taken), classCount: PART_COUNT }
}
