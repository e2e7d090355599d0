// The classifiers that can end a first pass, behind one interface.
import { z } from 'zod'
import { PART_COUNT } from '../body/parts'
import type { Algebra } from '../learn/algebra'
import { addTreeVotes, treeSchema } from '../learn/forest'
import { addDuelVotes, classPairs } from '../learn/one-against-one'
import type { Rows } from '../learn/rows'
import { svmSchema } from '../learn/stored'
import { LoadedSvm } from '../learn/svm'

const duelsSchema = svmSchema.refine(
  ({ biases }) => biases.length === classPairs(PART_COUNT).length,
  'the SVM needs a margin for each pair of parts',
)

export const classifierSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('svm'), svm: svmSchema }),
  z.object({ kind: z.literal('one-against-one'), svm: duelsSchema }),
  z.object({ kind: z.literal('trees'), trees: z.array(treeSchema(PART_COUNT)).min(1) }),
])

export type Classifier = z.infer<typeof classifierSchema>

/** Makes each kind's scores about the size of log-odds. */
const LOG_ODDS_PER_SCORE = { svm: 4, 'one-against-one': 2, trees: 6 }

/** The function returned gives a row of scores for each row, in `algebra`: the softmax of a row is its parts' chances. */
export function loadClassifier(algebra: Algebra, classifier: Classifier): (rows: Rows) => Rows {
  const score = loadScorer(algebra, classifier)
  return (rows) => {
    const scores = score(rows)
    algebra.scale(scores.values, LOG_ODDS_PER_SCORE[classifier.kind])
    return scores
  }
}

function loadScorer(algebra: Algebra, classifier: Classifier): (rows: Rows) => Rows {
  const noVotes = (rows: Rows) => algebra.zeros(rows.count, PART_COUNT)
  if (classifier.kind === 'trees') return (rows) => addTreeVotes(noVotes(rows), classifier.trees, rows)
  const svm = new LoadedSvm(algebra, classifier.svm)
  if (classifier.kind === 'svm') return (rows) => svm.scores(rows)
  return (rows) => addDuelVotes(noVotes(rows), svm.scores(rows), PART_COUNT)
}
