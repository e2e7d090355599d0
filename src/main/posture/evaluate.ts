import { atFile, FileError } from '../../shared/errors'
import { examplesIn } from '../../shared/posture/examples'
import type { PostureModel, PostureScore } from '../../shared/posture/model'
import { scoreByBothProtocols, scoreModel } from '../../shared/posture/scores'
import { DEFAULT_POSTURE_SCHEME, postureSettings } from '../../shared/posture/settings'
import { teachable } from '../../shared/posture/train'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { personKey } from '../../shared/subject'
import { onThreads } from '../jobs/pool'
import { readPostureFrames } from './read-frames'
import { nameOfInputs, type PostureTrainRequest } from './train'

interface PostureEvaluation extends PostureScore {
  frames: number
  lostJoints: number
  /** The paper's protocol. A model has it only when it was scored in training, and then for its own frames. */
  tenFold?: PostureScore
}

/** Trains and scores a scheme by both protocols, and keeps no model. */
export async function evaluatePostureScheme(
  {
    inputs,
    fromDepth,
    threads = 1,
    scheme = DEFAULT_POSTURE_SCHEME,
    settings,
    seed,
    subjects,
  }: PostureTrainRequest & { subjects?: string[] },
  report: ReportProgress = ignoreProgress,
): Promise<PostureEvaluation> {
  const frames = await readPostureFrames(inputs, { fromDepth, unlocked: true })
  return atFile(nameOfInputs(inputs), async () => {
    const { examples, lostJoints } = teachable(frames)
    const workers = { hire: onThreads(threads), report }
    const [heldOut, tenFold] = await scoreByBothProtocols(
      examples,
      postureSettings(scheme, settings),
      { seed, subjects },
      workers,
    )
    return { ...heldOut, frames: examples.length, lostJoints, tenFold }
  })
}

export async function evaluatePostureModel(
  model: PostureModel,
  { inputs, fromDepth, subjects }: { inputs: string[]; fromDepth?: boolean; subjects?: string[] },
): Promise<PostureEvaluation> {
  const frames = await readPostureFrames(inputs, { fromDepth })
  const wanted = subjects?.map(personKey)
  const chosen = frames.filter(({ subject }) => wanted?.includes(personKey(subject)) ?? true)
  const { examples, lostJoints } = examplesIn(chosen, model.postures)
  if (!examples.length)
    throw new FileError(nameOfInputs(inputs), 'no frame to score has both a posture and all 20 joints')
  const tenFold = model.record.scores.find(({ protocol }) => protocol === 'folds')
  return { ...scoreModel(model, examples), frames: examples.length, lostJoints, tenFold }
}
