// The classifiers that can end a first pass, behind one interface.
import { z } from 'zod'
import type { Algebra } from '../learn/algebra'
import type { Rows } from '../learn/rows'
import { svmSchema } from '../learn/stored'
import { LoadedSvm } from '../learn/svm'

export const classifierSchema = z.discriminatedUnion('kind', [z.object({ kind: z.literal('svm'), svm: svmSchema })])

export type Classifier = z.infer<typeof classifierSchema>

/** Makes an SVM's margins about the size of log-odds. */
const LOG_ODDS_PER_MARGIN = 4

/** The function returned gives a row of scores for each row, in `algebra`: the softmax of a row is its parts' chances. */
export function loadClassifier(algebra: Algebra, classifier: Classifier): (rows: Rows) => Rows {
  const svm = new LoadedSvm(algebra, classifier.svm)
  return (rows) => {
    const scores = svm.scores(rows)
    algebra.scale(scores.values, LOG_ODDS_PER_MARGIN)
    return scores
  }
}
