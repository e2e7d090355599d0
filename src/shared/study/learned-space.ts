// Labelled points as a model's classifier sees them, in three dimensions.
import { centred, product } from '../learn/algebra'
import { pca } from '../learn/pca'
import { copyRows, fromMatrix, zeroRows } from '../learn/rows'
import { sum } from '../numbers'
import { Random } from '../random'
import type { Example } from '../segment/examples'
import type { FirstPass } from '../segment/first-pass'
import { samplePoints } from '../segment/sampling'

export interface LearnedSpace {
  /** Three values a point, along the space's three widest axes. The widest has unit variance. */
  positions: Float32Array
  parts: Uint8Array
  /** Of the whole space. */
  dimensions: number
  /** The share of its variance that the three axes hold. */
  varianceShown: number
}

const POINTS = 5000

export function learnedSpace({ probes, projection }: FirstPass, examples: readonly Example[]): LearnedSpace {
  const { rows, classes } = samplePoints(examples, probes, { count: POINTS, random: new Random(1), projection })
  const { directions, variances } = pca(rows)
  const axes = copyRows(fromMatrix(directions.div(Math.sqrt(variances[0]) || 1)), zeroRows(rows.width, 3))
  return {
    positions: product(centred(rows), axes).values,
    parts: classes.map((label) => label + 1),
    dimensions: rows.width,
    varianceShown: sum(variances.slice(0, 3)) / (sum(variances) || 1),
  }
}
