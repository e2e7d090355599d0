import type { Study } from '../../shared/study/study'
import { type JobLink, serveJob } from '../jobs/worker'
import { comparePostureSchemes, type PostureRequest } from '../study/posture'
import { compareSegmenters, type SegmentationRequest } from '../study/segmentation'

export type StudyRequest = SegmentationRequest | PostureRequest

export const job = serveJob((request: StudyRequest, link: JobLink<Study>) =>
  request.kind === 'posture' ? comparePostureSchemes(request, link) : compareSegmenters(request, link),
)
