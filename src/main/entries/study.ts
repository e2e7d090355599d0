import type { Study } from '../../shared/study/study'
import { type JobLink, serveJob } from '../jobs/worker'
import { compareSegmenters, type SegmentationRequest } from '../study/segmentation'

export type StudyRequest = SegmentationRequest

export const job = serveJob((request: StudyRequest, link: JobLink<Study>) => compareSegmenters(request, link))
