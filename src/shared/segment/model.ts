import { z } from 'zod'
import type { ModelFormat } from '../formats/model-file'
import { weightCount } from '../learn/network'
import { architectureSchema, floatsSchema, rowsSchema } from '../learn/stored'
import { classifierSchema } from './classifier'
import { evaluationSchema } from './evaluation'

const probesSchema = z.object({ offsets: floatsSchema, capMm: z.int().positive(), signed: z.boolean() })

const recordSchema = z.object({
  scheme: z.string(),
  seed: z.int(),
  settings: z.record(z.string(), z.union([z.number(), z.string()])),
  /** What the model was trained on. */
  data: z.array(z.object({ session: z.string(), subject: z.string(), frames: z.int() })),
  scores: evaluationSchema
    .extend({
      /** What was scored. Scores on `training` frames are optimistic; the others were not trained on. */
      on: z.enum(['locked', 'people', 'sessions', 'frames', 'training']),
      /** The people or sessions that were scored. */
      names: z.array(z.string()),
    })
    .optional(),
})

const modelSchema = z.object({
  cellSize: z.int().min(2).max(4),
  firstPass: z.object({ probes: probesSchema, projection: rowsSchema.optional(), classifier: classifierSchema }),
  context: z
    .object({ probes: probesSchema, architecture: architectureSchema, weights: floatsSchema })
    .refine(
      ({ architecture, weights }) => weights.length === weightCount(architecture),
      'the network has the wrong number of weights',
    )
    .optional(),
  record: recordSchema,
})

export type ModelRecord = z.infer<typeof recordSchema>
export type SegmentationModel = z.infer<typeof modelSchema>

export const SEGMENTATION_FORMAT: ModelFormat<SegmentationModel> = {
  kind: 'segmentation',
  version: 1,
  schema: modelSchema,
}
