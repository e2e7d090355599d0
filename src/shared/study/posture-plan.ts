// The posture study's entries and settings.
import type { z } from 'zod'
import { postureSettingsSchema } from '../posture/settings'
import { amount, count } from '../setting-kinds'

export const POSTURE_LABELS = {
  robust: 'Robust ensemble',
  paper: 'Paper ensemble',
  ripper: 'One RIPPER list',
  svm: 'Polynomial SVM',
  'svm-tuned': 'Polynomial SVM, tuned',
  knn: 'kNN',
  'knn-tuned': 'kNN, tuned',
  tree: 'Decision tree',
  forest: 'Random forest',
  bayes: 'Naive Bayes',
  'paper-angles': 'Paper ensemble, angles alone',
  'paper-offsets': 'Paper ensemble, offsets alone',
  'paper-pca': 'Paper ensemble after PCA',
  'ripper-pca': 'One RIPPER list after PCA',
  'svm-pca': 'Polynomial SVM after PCA',
  'knn-pca': 'kNN after PCA',
  'tree-pca': 'Decision tree after PCA',
  'forest-pca': 'Random forest after PCA',
  'bayes-pca': 'Naive Bayes after PCA',
}

export type PostureStudyScheme = keyof typeof POSTURE_LABELS
export const POSTURE_STUDY_SCHEMES = Object.keys(POSTURE_LABELS) as PostureStudyScheme[]

/** The ensembles' settings, but for those that the study varies or has no use for, then the baselines'. */
export const postureStudySettingsSchema = postureSettingsSchema
  .omit({ features: true, bookRules: true, bookConditions: true })
  .extend({
    C: amount(0.001, 1e6, 1, "the untuned SVM's penalty on errors"),
    degree: count(1, 5, 3, "the degree of the untuned SVM's kernel"),
    svmFrames: count(10, 8000, 4000, 'most frames that an SVM is learnt from'),
    neighbours: count(1, 100, 1, 'neighbours of the untuned kNN'),
    trees: count(1, 1000, 100, 'trees of the random forest'),
    pcaVariance: amount(0.1, 1, 0.95, 'share of the variance that PCA keeps'),
  })

export type PostureStudySettings = z.infer<typeof postureStudySettingsSchema>

const BASELINE_SETTINGS: Record<string, RegExp> = {
  C: /^svm(-pca)?$/,
  degree: /^svm(-pca)?$/,
  svmFrames: /^svm/,
  neighbours: /^knn(-pca)?$/,
  trees: /^forest/,
  pcaVariance: /-pca$/,
}

/** The ensembles' settings are not for the single RIPPER list, which they would turn into many. */
export const heedsStudySetting = (scheme: string, setting: string): boolean =>
  setting === 'frames' || (BASELINE_SETTINGS[setting] ?? /^(robust|paper)/).test(scheme)
