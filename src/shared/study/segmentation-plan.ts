// The segmentation study's entries: Qiao et al.'s two comparisons over k, then the exact SVM and `refined`.
import { z } from 'zod'
import { PART_COUNT } from '../body/parts'
import { SCHEME_FACTS, type SchemeName } from '../segment/scheme-names'
import { settingsSchema } from '../segment/settings'
import { chosenSchemes, planSchema } from './plan'
import type { Entry } from './study'

export const REDUCER_SCHEMES: SchemeName[] = [
  'pca-svm',
  'lda-svm',
  'dla-svm',
  'pca-tree',
  'lda-tree',
  'dla-tree',
  'forest',
]
export const JOINING_SCHEMES: SchemeName[] = ['3d-svm', 'dla-svm', 'cca-svm', 'dla-3d-svm', 'paper', 'biview']
export const SEGMENTATION_SCHEMES = [
  ...new Set<SchemeName>([...REDUCER_SCHEMES, ...JOINING_SCHEMES, 'exact-svm', 'refined']),
]

export const USUAL_KS = [5, 10, 15, 20, 25]
export const MOST_K = 100

/** As in training, but that k is a list, and that the points' features are all kept in memory. */
export const studySettingsSchema = settingsSchema.omit({ k: true }).extend({
  points: z.int().min(100).max(200_000).default(40_000).describe('points that each classifier is learnt from'),
})

export const segmentationPlanSchema = planSchema.extend({
  ks: z.array(z.int().min(1).max(MOST_K)).min(1).default(USUAL_KS),
})

export type SegmentationPlan = z.infer<typeof segmentationPlanSchema>

export function segmentationEntries(plan: SegmentationPlan): (Entry & { scheme: SchemeName })[] {
  return chosenSchemes(SEGMENTATION_SCHEMES, plan).flatMap((scheme) =>
    ksOf(
      scheme,
      [...plan.ks].sort((a, b) => a - b),
    ).map((k) => ({ scheme, label: SCHEME_FACTS[scheme].label, k })),
  )
}

/** No model is trained twice for a k that makes no difference to it. */
function ksOf(scheme: SchemeName, ks: number[]): (number | undefined)[] {
  if (['3d-svm', 'cca-svm', 'refined'].includes(scheme)) return [undefined]
  if (scheme === 'exact-svm') return ks.slice(-1)
  return [...new Set(scheme.startsWith('lda') ? ks.map((k) => Math.min(k, PART_COUNT - 1)) : ks)]
}
