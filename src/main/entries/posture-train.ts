import { serveJob } from '../jobs/worker'
import { type PostureTrainRequest, trainPostures } from '../posture/train'

export const job = serveJob((request: PostureTrainRequest, { report }) => trainPostures(request, report))
