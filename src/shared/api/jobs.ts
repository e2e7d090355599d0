import { z } from 'zod'
import { call, defineArea, event } from '../api'
import type { Progress } from '../progress'

export interface RunningJob extends Progress {
  /** One job of a kind runs at a time. */
  kind: string
  title: string
  secondsLeft?: number
}

export const jobsApi = defineArea('jobs', {
  calls: { list: call().returns<RunningJob[]>(), cancel: call(z.string()) },
  events: { changed: event<RunningJob[]>(), failed: event<string>() },
})
