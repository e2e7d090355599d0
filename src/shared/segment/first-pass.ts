// Scores each point by itself: features, one projection, a classifier.
import type { Algebra } from '../learn/algebra'
import type { Rows } from '../learn/rows'
import { SCORE_WIDTH } from './blend'
import { type Classifier, loadClassifier } from './classifier'
import { FeatureReader, type Probes } from './features'
import type { Grid } from './grid'

export interface FirstPass {
  probes: Probes
  /** Reduction and CCA folded into one matrix. Without it the classifier reads the features as they are. */
  projection?: Rows
  classifier: Classifier
}

/** So few rows of features stay in the cache until they are projected. */
const BLOCK_POINTS = 128

/** The function returned gives a row of scores for each place. */
export function loadFirstPass(algebra: Algebra, pass: FirstPass): (grid: Grid, places: Int32Array) => Rows {
  const reader = new FeatureReader(algebra, pass.probes)
  const projection = pass.projection && algebra.padded(pass.projection)
  const classify = loadClassifier(algebra, pass.classifier)
  return (grid, places) => {
    const scores = algebra.zeros(places.length, SCORE_WIDTH)
    for (let first = 0; first < places.length; first += BLOCK_POINTS) {
      algebra.scoped(() => {
        const features = reader.read(grid, places.subarray(first, first + BLOCK_POINTS))
        scores.values.set(
          classify(projection ? algebra.product(features, projection) : features).values,
          first * SCORE_WIDTH,
        )
      })
    }
    return scores
  }
}
