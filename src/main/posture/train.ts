import { atFile } from '../../shared/errors'
import type { PostureModel } from '../../shared/posture/model'
import { type PostureRecipe, teachable, trainPostureModel } from '../../shared/posture/train'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { onThreads } from '../jobs/pool'
import { readPostureFrames } from './read-frames'

export interface PostureTrainRequest extends PostureRecipe {
  inputs: string[]
  fromDepth?: boolean
  threads?: number
}

const READING_SHARE = 0.05

/** Names the inputs in an error that is about all of them. */
export const nameOfInputs = (inputs: readonly string[]): string =>
  inputs.length > 2 ? `${inputs[0]} and ${inputs.length - 1} more` : inputs.join(' and ')

export async function trainPostures(
  { inputs, fromDepth, threads = 1, ...recipe }: PostureTrainRequest,
  report: ReportProgress = ignoreProgress,
  onUnscored?: (model: PostureModel) => void,
): Promise<PostureModel> {
  const frames = await readPostureFrames(inputs, { fromDepth, unlocked: true }, stretchOf(report, 0, READING_SHARE))
  await atFile(nameOfInputs(inputs), () => teachable(frames))
  return trainPostureModel(frames, recipe, {
    hire: onThreads(threads),
    report: stretchOf(report, READING_SHARE, 1),
    onUnscored,
  })
}
