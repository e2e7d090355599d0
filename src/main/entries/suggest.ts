import { suggestFrames } from '../assist/suggest'
import { serveJob } from '../jobs/worker'
import { type LearntModel, segmenterOf } from '../labels/proposals'
import { openSessions } from '../project/session'

export const job = serveJob(async (input: { paths: string[]; count: number; model: LearntModel }, { report }) =>
  suggestFrames(
    await openSessions(input.paths),
    { count: input.count, segmenter: await segmenterOf(input.model) },
    report,
  ),
)
