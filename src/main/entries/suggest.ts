import { availableParallelism } from 'node:os'
import { suggestFrames } from '../assist/suggest'
import { type JobLink, serveJob } from '../jobs/worker'
import type { LearntModel } from '../labels/proposals'
import { openSessions } from '../project/session'

type Input = { paths: string[]; count: number; model: LearntModel }

export const job = serveJob(async ({ paths, count, model }: Input, { report, partial }: JobLink<string>) => {
  const options = { count, model: model.passes, threads: availableParallelism(), onDamage: partial }
  return suggestFrames(await openSessions(paths), options, report)
})
