// The learners' results as model files hold them. Shapes are checked because the kernels trust them.
import { z } from 'zod'
import type { Architecture } from './network'
import type { Rows } from './rows'
import type { Svm } from './svm'

export const floatsSchema = z.custom<Float32Array>((value) => value instanceof Float32Array)

export const rowsSchema: z.ZodType<Rows> = z
  .object({ count: z.int().min(1), width: z.int().min(1), values: floatsSchema })
  .refine(({ count, width, values }) => values.length === count * width, 'the matrix has the wrong number of values')

export const svmSchema = z
  .object({ gamma: z.number().positive(), points: rowsSchema, weights: rowsSchema, biases: floatsSchema })
  .refine(
    ({ points, weights, biases }) => points.count === weights.count && weights.width === biases.length,
    'the parts of the SVM do not fit together',
  ) satisfies z.ZodType<Svm>

const signalSchema = z.object({ level: z.int().min(0).max(7), width: z.int().min(8).max(128).multipleOf(8) })

export const architectureSchema: z.ZodType<Architecture> = z.object({
  inputs: z.array(signalSchema),
  layers: z.array(
    signalSchema.extend({
      input: z.int().min(0),
      reach: z.enum(['point', 'around', 'down', 'up']),
      plus: z.int().min(0).optional(),
      linear: z.boolean().optional(),
    }),
  ),
})
