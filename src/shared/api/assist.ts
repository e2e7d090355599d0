import { z } from 'zod'
import { call, defineArea } from '../api'
import type { Disagreement } from '../assist/disagreement'
import { type Outcome, type Place, placeSchema } from './label'

export interface Queues {
  /** Open frames, the most worth labelling first. */
  suggested?: Place[]
  /** Accepted frames, the likeliest to be wrong first. */
  review?: (Place & Disagreement)[]
}

interface NewQueues extends Queues {
  /** The first fault of a frame that was left out. */
  problem?: string
}

export const assistApi = defineArea('assist', {
  calls: {
    /** As last made. */
    queues: call().returns<Queues>(),
    suggest: call(z.int().min(1).max(1000)).returns<NewQueues>(),
    review: call().returns<NewQueues>(),
    dismiss: call(z.enum(['suggested', 'review'])),
    /** Carries a frame's labels outwards, as far as frames `first` and `last`, in one undo step. */
    propagate: call(placeSchema.extend({ first: z.int().min(0), last: z.int().min(0) })).returns<Outcome>(),
  },
  events: {},
})
