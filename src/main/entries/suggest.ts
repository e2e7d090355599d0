import { availableParallelism } from 'node:os'
import { suggestFrames } from '../assist/suggest'
import { serveJob } from '../jobs/worker'
import type { LearntModel } from '../labels/proposals'
import { openSessions } from '../project/session'

export const job = serveJob(
  async ({ paths, count, model }: { paths: string[]; count: number; model: LearntModel }, { report }) =>
    suggestFrames(await openSessions(paths), { count, model: model.passes, threads: availableParallelism() }, report),
)
