// The posture model, as it is used and as its file holds it.
import { z } from 'zod'
import type { ModelFormat } from '../formats/model-file'
import type { RuleList } from '../learn/ripper/rule-list'
import { floatsSchema } from '../learn/stored'
import { featureSchema } from './features'
import { POSE_LENGTH } from './pose'

const place = z.int().min(0)
const shorts = z.custom<Int16Array>((value) => value instanceof Int16Array)

const listSchema: z.ZodType<RuleList> = z.object({
  labels: shorts,
  starts: z.custom<Int32Array>((value) => value instanceof Int32Array),
  tests: shorts,
  thresholds: floatsSchema,
  otherwise: place,
})

const bookRuleSchema = z.object({
  label: place,
  conditions: z.array(z.object({ feature: place, above: z.boolean(), threshold: z.number() })),
  points: z.number(),
  precision: z.number(),
  coverage: z.number(),
})

const scoreSchema = z.object({
  /** What was kept from training: whole people or sessions, the last frames of each posture, or random folds. */
  protocol: z.enum(['people', 'sessions', 'frames', 'folds', 'trained on']),
  /** The people or sessions scored. */
  names: z.array(z.string()),
  accuracy: z.number(),
  postures: z.array(z.string()),
  confusion: z.array(z.array(z.number())),
})

const modelSchema = z.object({
  postures: z.array(z.string()).min(2),
  features: z.array(featureSchema),
  ensemble: z.object({
    lists: z.array(listSchema).min(1),
    order: z.enum(['ordered', 'unordered']),
    voteWeights: z.array(z.number().positive()),
  }),
  /** The most precise rule first. */
  book: z.array(bookRuleSchema),
  known: z.array(
    z.object({
      poses: z.array(floatsSchema.refine((pose) => pose.length === POSE_LENGTH)).min(1),
      reachCm: z.number(),
    }),
  ),
  record: z.object({
    scheme: z.string(),
    seed: z.number(),
    settings: z.record(z.string(), z.union([z.number(), z.string()])),
    subjects: z.array(z.string()),
    sessions: z.array(z.string()),
    /** By posture. */
    frames: z.array(place),
    lostJoints: place,
    /** The honest protocol first. */
    scores: z.array(scoreSchema),
  }),
})

export type PostureModel = z.infer<typeof modelSchema>
export type PostureScore = z.infer<typeof scoreSchema>

function fitsTogether({ postures, features, ensemble, book, known }: PostureModel): boolean {
  const isLabel = (label: number) => label >= 0 && label < postures.length
  const isFeature = (feature: number) => feature >= 0 && feature < features.length
  const isWhole = ({ labels, starts, tests, thresholds, otherwise }: RuleList) =>
    isLabel(otherwise) &&
    labels.every((label, rule) => isLabel(label) && starts[rule] < starts[rule + 1]) &&
    tests.every((test) => isFeature(test >> 1)) &&
    starts.length === labels.length + 1 &&
    [tests.length, thresholds.length].every((length) => length === starts.at(-1))
  return (
    ensemble.voteWeights.length === postures.length &&
    known.length === postures.length &&
    ensemble.lists.every(isWhole) &&
    book.every(({ label, conditions }) => isLabel(label) && conditions.every(({ feature }) => isFeature(feature)))
  )
}

export const POSTURE_MODEL_FORMAT: ModelFormat<PostureModel> = {
  kind: 'posture',
  version: 1,
  schema: modelSchema.refine(fitsTogether, 'the parts of the model do not fit together'),
}
