// The posture study: the rule ensembles against common classifiers, and what the features and PCA are worth.
import type { Hire } from '../crew'
import { parseFields } from '../formats/versioned'
import { confusionOf } from '../learn/metrics'
import { voteShares } from '../learn/ripper/ensemble'
import { pickRows, pickSamples, rowOf, type Samples, zeroRows } from '../learn/rows'
import type { HeldOut } from '../learn/splits'
import { argmax } from '../numbers'
import { type Example, type PostureFrame, posturesOf } from '../posture/examples'
import { FEATURE_SETS } from '../posture/feature-sets'
import { measurer } from '../posture/features'
import { fairSample, learnPostureEnsemble } from '../posture/learn-ensemble'
import { honestSplit } from '../posture/scores'
import { type PostureSettings, postureSettings } from '../posture/settings'
import { teachable } from '../posture/train'
import { Random } from '../random'
import { chosenSchemes, type Plan, splitFor } from './plan'
import { afterPca, BASELINES, type Learner, ruleLearner, standardised } from './posture-learners'
import {
  POSTURE_LABELS,
  POSTURE_STUDY_SCHEMES,
  type PostureStudyScheme,
  postureStudySettingsSchema,
} from './posture-plan'
import type { Study } from './study'
import { type Contender, type Outcome, runTrials, type StudyLink, timed } from './trials'

/** An ensemble as `posture train` learns it, or a learner on the paper's features. */
type Recipe = PostureSettings | Learner

function recipesFor(given: Plan['settings']): Record<PostureStudyScheme, Recipe> {
  const paper = postureSettings('paper', given)
  // The settings given are for the ensembles, and must not turn one list into many.
  const ripper = postureSettings('ripper')
  const { svm, tunedSvm, knn, tunedKnn, tree, forest, bayes } = BASELINES
  return {
    robust: postureSettings('robust', given),
    paper,
    ripper,
    svm: standardised(svm),
    'svm-tuned': standardised(tunedSvm),
    knn: standardised(knn),
    'knn-tuned': standardised(tunedKnn),
    tree,
    forest,
    bayes,
    'paper-angles': { ...paper, features: 'angles' },
    'paper-offsets': { ...paper, features: 'offsets' },
    'paper-pca': afterPca(ruleLearner(paper)),
    'ripper-pca': afterPca(ruleLearner(ripper)),
    'svm-pca': afterPca(svm),
    'knn-pca': afterPca(knn),
    'tree-pca': afterPca(tree),
    'forest-pca': afterPca(forest),
    'bayes-pca': afterPca(bayes),
  }
}

const costOf = (scheme: string): number => (/^(robust|paper|forest|svm-tuned)/.test(scheme) ? 8 : 1)

export function postureStudy(frames: readonly PostureFrame[], plan: Plan, hire: Hire, link: StudyLink): Promise<Study> {
  const settings = parseFields(postureStudySettingsSchema, plan.settings)
  const { examples: all, lostJoints } = teachable(frames)
  const kept = new Set(fairSample(all, settings.frames, new Random(plan.seed)))
  const examples = all.filter((example) => kept.has(example))
  const postures = posturesOf(examples)
  const split = splitFor(examples, plan, () => {
    const { protocol, ...rest } = honestSplit(examples)
    return { kind: protocol as HeldOut['kind'], ...rest }
  })
  const { value: samples, seconds: measuring } = timed(() => samplesOf(examples, postures))
  const at = (places: number[]) => places.map((place) => examples[place])

  const runEnsemble =
    (recipe: PostureSettings): Contender['run'] =>
    async ({ train, test }, seed, report) => {
      const began = performance.now()
      const ensemble = await learnPostureEnsemble(at(train), postures, recipe, new Random(seed), { hire, report })
      const trainSeconds = (performance.now() - began) / 1000
      const measure = measurer(FEATURE_SETS[recipe.features])
      const { value, seconds } = timed(() =>
        at(test).map(({ pose }) => Float32Array.from(voteShares(ensemble, measure(pose)))),
      )
      return { ...marked(at(test), value, postures), trainSeconds, msPerFrame: (1000 * seconds) / test.length }
    }

  const runLearner =
    (learn: Learner): Contender['run'] =>
    async ({ train, test }, seed) => {
      // Tuning follows the study's split: under the papers' protocols it pays no heed to who is who.
      const origins = at(train).map(({ subject, session }) => ({ subject: split.optimistic ? '' : subject, session }))
      const fitted = timed(() =>
        learn({ samples: pickSamples(samples, train), origins, settings, random: new Random(seed) }),
      )
      const { value, seconds } = timed(() => fitted.value(pickRows(samples.rows, test)))
      return {
        ...marked(
          at(test),
          test.map((_, row) => rowOf(value, row)),
          postures,
        ),
        trainSeconds: fitted.seconds + (measuring * train.length) / examples.length,
        msPerFrame: 1000 * (seconds / test.length + measuring / examples.length),
      }
    }

  const recipes = recipesFor(plan.settings)
  const contenders = chosenSchemes(POSTURE_STUDY_SCHEMES, plan).map((scheme) => {
    const recipe = recipes[scheme]
    const run = typeof recipe === 'function' ? runLearner(recipe) : runEnsemble(recipe)
    return { scheme, label: POSTURE_LABELS[scheme], cost: costOf(scheme), run }
  })
  const notes = [
    `${examples.length} frames of ${postures.length} postures${kept.size < all.length ? `, sampled from ${all.length}` : ''}.`,
    ...(lostJoints ? [`${lostJoints} frames with lost joints are left out.`] : []),
  ]
  return runTrials({ kind: 'posture', notes, classes: postures }, contenders, split, plan, link)
}

function samplesOf(examples: Example[], postures: string[]): Samples {
  const [measure, rows] = [measurer(FEATURE_SETS.paper), zeroRows(examples.length, FEATURE_SETS.paper.length)]
  for (const [row, { pose }] of examples.entries()) rowOf(rows, row).set(measure(pose))
  return {
    rows,
    classes: Uint8Array.from(examples, ({ posture }) => postures.indexOf(posture)),
    classCount: postures.length,
  }
}

function marked(tested: Example[], scores: Float32Array[], postures: string[]): Pick<Outcome, 'bySubject' | 'answers'> {
  const answers = tested.map(({ posture, subject }, row) => ({
    subject,
    scores: scores[row],
    truth: postures.indexOf(posture),
  }))
  const confusionFor = (subject: string) => {
    const own = answers.filter((answer) => answer.subject === subject)
    return confusionOf(
      own.map(({ truth }) => truth),
      own.map(({ scores }) => argmax(scores)),
      postures.length,
    )
  }
  const subjects = [...new Set(tested.map(({ subject }) => subject))]
  return { answers, bySubject: new Map(subjects.map((subject) => [subject, confusionFor(subject)])) }
}
