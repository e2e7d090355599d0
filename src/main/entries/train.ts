import { serveJob } from '../jobs/worker'
import { type TrainRequest, trainOnSessions } from '../segment/train'

export const job = serveJob((request: TrainRequest, { report }) => trainOnSessions(request, report))
