// The posture study on stored files and sessions.
import { atFile } from '../../shared/errors'
import { stretchOf } from '../../shared/progress'
import type { Plan } from '../../shared/study/plan'
import { postureStudy } from '../../shared/study/posture'
import type { Study } from '../../shared/study/study'
import type { StudyLink } from '../../shared/study/trials'
import { onThreads } from '../jobs/pool'
import { readPostureFrames } from '../posture/read-frames'
import { nameOfInputs } from '../posture/train'

export interface PostureRequest {
  kind: 'posture'
  paths: string[]
  plan: Plan
  fromDepth?: boolean
  threads: number
}

const READING_SHARE = 0.02

export async function comparePostureSchemes(
  { paths, plan, fromDepth, threads }: PostureRequest,
  link: StudyLink,
): Promise<Study> {
  const frames = await readPostureFrames(paths, { fromDepth, unlocked: true }, stretchOf(link.report, 0, READING_SHARE))
  const report = stretchOf(link.report, READING_SHARE, 1)
  return atFile(nameOfInputs(paths), () => postureStudy(frames, plan, onThreads(threads), { ...link, report }))
}
