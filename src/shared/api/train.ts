import { z } from 'zod'
import { call, defineArea, event, itemName, pickedPath } from '../api'
import type { ModelRecord } from '../segment/model'
import { SCHEME_NAMES } from '../segment/scheme-names'

export interface TrainedModel {
  name: string
  record: ModelRecord
  /** Where it is, if the project could not hold it. */
  savedAt?: string
}

const sessions = z.array(itemName)

export const trainApi = defineArea('train', {
  calls: {
    /** How many frames of these sessions have labels. Locked ones count as neither accepted nor proposed. */
    countFrames: call(sessions).returns<Record<'accepted' | 'proposed' | 'locked', number>>(),
    /** Returns when the model is saved. */
    start: call(
      z.object({
        sessions: sessions.min(1),
        scheme: z.enum(SCHEME_NAMES),
        /** Only those that differ from the scheme's defaults. */
        settings: z.record(z.string(), z.union([z.number(), z.string()])),
        seed: z.int().min(0),
        includeProposed: z.boolean(),
        /** For a read-only project. */
        saveAt: pickedPath.optional(),
      }),
    ),
    /** The project's segmentation models, the newest first, and what is wrong with those that cannot be read. */
    models: call().returns<{ models: TrainedModel[]; problems: { name: string; problem: string }[] }>(),
  },
  events: { trained: event<string>() },
})
