// effort.json: what the latest accepted frames of a project cost, oldest first.
import { z } from 'zod'
import { formatJson, parseVersionedJson } from './versioned'

const VERSION = 1

const effortSchema = z.object({
  session: z.string(),
  frame: z.int(),
  seconds: z.number(),
  /** The share of the frame's points that a person had to change. */
  corrected: z.number(),
})

export type Effort = z.infer<typeof effortSchema>

export const parseEffortJson = (bytes: Uint8Array): Effort[] =>
  parseVersionedJson(bytes, z.object({ frames: z.array(effortSchema) }), VERSION).frames

export const formatEffortJson = (frames: Effort[]): string => formatJson({ version: VERSION, frames })
