import { z } from 'zod'
import { call, defineArea, itemName } from '../api'
import type { Body } from '../body/skeleton'
import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'

const segmentingSchema = z.object({
  /** The starter model, if not given. */
  model: itemName.optional(),
  /** Estimate joints from the parts even where the source has a skeleton. */
  ownJoints: z.boolean().default(false),
})

export type Segmenting = z.input<typeof segmentingSchema>

export interface LiveFrame {
  /** Rises with every frame shown. */
  id: number
  /** On the source's clock. */
  seconds: number
  /** It does not follow on from the frame before, so whatever smooths over time starts afresh. */
  jumped: boolean
  frame: DepthFrame
  people: People
  labels?: Uint8Array
  confidence?: Uint8Array
  /** A person keeps their body's id from frame to frame. */
  bodies: Body[]
  /** The bodies come from the parts, not from the sensor. */
  ownJoints: boolean
  /** Frames that came since the one before, and were passed over. */
  skipped: number
  /** From depth to labels. */
  workMs: number
  /** From the frame's arrival to this answer. */
  ageMs: number
}

export const liveApi = defineArea('live', {
  calls: {
    /**
     * The newest frame of the source that has not been shown, or nothing if none comes soon. The window asks for one
     * at a time, so late frames are never queued. Without `segmenting`, only the people are found.
     */
    next: call(z.object({ segmenting: segmentingSchema.optional() })).returns<LiveFrame | undefined>(),
    /** Keeps a frame that was just shown, with its prediction as a proposal. */
    save: call(z.object({ id: z.int(), subject: z.string().trim().max(200) })).returns<{
      session: string
      frame: number
    }>(),
  },
  events: {},
})
