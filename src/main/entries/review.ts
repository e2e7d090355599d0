import { availableParallelism } from 'node:os'
import { reviewFrames } from '../assist/review'
import { type JobLink, serveJob } from '../jobs/worker'
import { openSessions } from '../project/session'

export const job = serveJob(async (paths: string[], { report, partial }: JobLink<string>) =>
  reviewFrames(await openSessions(paths), report, availableParallelism(), partial),
)
