import { Random } from '../../shared/random'
import { learnedSpace } from '../../shared/study/learned-space'
import { serveJob } from '../jobs/worker'
import { openSessions } from '../project/session'
import { readAllExamples } from '../segment/examples'
import { listLabelledFrames } from '../segment/labelled-frames'
import { loadSegmentationModel } from '../segment/models'

const FRAMES = 40

/** Undefined when no accepted label lies on a person. */
export const job = serveJob(async ({ model, sessions }: { model: string; sessions: string[] }, { report }) => {
  const { firstPass } = await loadSegmentationModel(model)
  const accepted = (await listLabelledFrames(await openSessions(sessions))).filter(({ state }) => state === 'accepted')
  const examples = await readAllExamples(new Random(1).sample(accepted, FRAMES), report)
  return examples.length ? learnedSpace(firstPass, examples) : undefined
})
