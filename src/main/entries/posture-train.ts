import type { PostureModel } from '../../shared/posture/model'
import { type JobLink, serveJob } from '../jobs/worker'
import { type PostureTrainRequest, trainPostures } from '../posture/train'

export const job = serveJob((request: PostureTrainRequest, { report, partial }: JobLink<PostureModel>) =>
  trainPostures(request, report, partial),
)
