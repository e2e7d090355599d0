// The posture study's recipes over rows of the paper's 219 features.
import { product } from '../learn/algebra'
import type { Predict } from '../learn/classes'
import { bestChoice } from '../learn/cross-validation'
import { addTreeVotes, fitForest, fitTree } from '../learn/forest'
import { fitKnn } from '../learn/knn'
import { fitNaiveBayes } from '../learn/naive-bayes'
import { pca } from '../learn/pca'
import { fitPolynomialSvm } from '../learn/polynomial-svm'
import { binRows } from '../learn/ripper/bins'
import { learnEnsemble, voteShares } from '../learn/ripper/ensemble'
import { fromMatrix, pickSamples, type Rows, rowOf, type Samples, zeroRows } from '../learn/rows'
import { foldsByPerson, type Origin } from '../learn/splits'
import { standardiser } from '../learn/standardise'
import type { Tree } from '../learn/tree'
import { range, sum } from '../numbers'
import type { PostureSettings } from '../posture/settings'
import type { Random } from '../random'
import type { PostureStudySettings } from './posture-plan'

export interface Lesson {
  samples: Samples
  /** Of each sample. Tuning keeps each subject's samples together. */
  origins: Origin[]
  settings: PostureStudySettings
  random: Random
}

export type Learner = (lesson: Lesson) => Predict

const TUNING_FOLDS = 3
const SVM_CHOICES = [1, 2, 3].flatMap((degree) => [0.1, 1, 10].map((C) => ({ degree, C })))
const KNN_CHOICES = [1, 3, 5, 9, 15]

/** Learns and predicts on rows that have gone through a map, itself learnt from the training rows. */
const after =
  (fitMap: (rows: Rows, settings: PostureStudySettings) => (rows: Rows) => Rows, learn: Learner): Learner =>
  (lesson) => {
    const map = fitMap(lesson.samples.rows, lesson.settings)
    const predict = learn({ ...lesson, samples: { ...lesson.samples, rows: map(lesson.samples.rows) } })
    return (rows) => predict(map(rows))
  }

/** Degrees and centimetres cannot be added up as they are. */
export const standardised = (learn: Learner): Learner => after(standardiser, learn)

export const afterPca = (learn: Learner): Learner =>
  standardised(
    after((training, { pcaVariance }) => {
      const { directions, variances } = pca(training)
      const kept = range(variances.length).filter(
        (rank) => !rank || sum(variances.slice(0, rank)) < pcaVariance * sum(variances),
      )
      const projection = fromMatrix(directions.subMatrixColumn(kept))
      return (rows) => product(rows, projection)
    }, learn),
  )

const tuned =
  <Choice>(choices: Choice[], fit: (samples: Samples, choice: Choice) => Predict): Learner =>
  ({ samples, origins, random }) => {
    const folds = foldsByPerson(origins, TUNING_FOLDS, random).filter(({ train }) => train.length)
    return fit(samples, bestChoice(choices, fit, samples, folds))
  }

/** An SVM's time and memory grow with the square of its samples. */
const onFewFrames =
  (learn: Learner): Learner =>
  ({ samples, origins, settings, random }) => {
    const few = random.sample(range(origins.length), settings.svmFrames)
    return learn({ samples: pickSamples(samples, few), origins: few.map((row) => origins[row]), settings, random })
  }

const votesOf =
  (trees: Tree[], classCount: number): Predict =>
  (rows) =>
    addTreeVotes(zeroRows(rows.count, classCount), trees, rows)

export const BASELINES = {
  svm: onFewFrames(({ samples, settings }) => fitPolynomialSvm(samples, settings)),
  tunedSvm: onFewFrames(tuned(SVM_CHOICES, fitPolynomialSvm)),
  knn: ({ samples, settings }) => fitKnn(samples, settings.neighbours),
  tunedKnn: tuned(KNN_CHOICES, fitKnn),
  tree: ({ samples, random }) => votesOf([fitTree(samples, random)], samples.classCount),
  forest({ samples, settings: { trees }, random }) {
    const candidates = Math.ceil(Math.sqrt(samples.rows.width))
    return votesOf(fitForest(samples, { trees, candidates }, random), samples.classCount)
  },
  bayes: ({ samples }) => fitNaiveBayes(samples),
} satisfies Record<string, Learner>

/** Rule lists on whatever rows are given. */
export const ruleLearner =
  (settings: PostureSettings): Learner =>
  ({ samples: { rows: training, classes, classCount }, random }) => {
    const data = binRows(
      range(training.count).map((row) => rowOf(training, row)),
      classes,
      classCount,
    )
    const ensemble = learnEnsemble(data, { ...settings, bagSize: Math.min(training.count, settings.bagFrames) }, random)
    return (rows) => {
      const shares = zeroRows(rows.count, classCount)
      for (const row of range(rows.count)) rowOf(shares, row).set(voteShares(ensemble, rowOf(rows, row)))
      return shares
    }
  }
