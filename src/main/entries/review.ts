import { availableParallelism } from 'node:os'
import { reviewFrames } from '../assist/review'
import { serveJob } from '../jobs/worker'
import { openSessions } from '../project/session'

export const job = serveJob(async (paths: string[], { report }) =>
  reviewFrames(await openSessions(paths), report, availableParallelism()),
)
