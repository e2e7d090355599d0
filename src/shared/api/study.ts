import { z } from 'zod'
import { call, defineArea, event, itemName } from '../api'
import type { LearnedSpace } from '../study/learned-space'
import { segmentationPlanSchema } from '../study/segmentation-plan'
import { STUDY_KINDS, type Study, type StudyKind } from '../study/study'

const kind = z.enum(STUDY_KINDS)
const sessions = z.array(itemName).min(1)

export const studyJob = (kind: StudyKind): string => `${kind}-study`

export const studyApi = defineArea('study', {
  calls: {
    /** Returns when the study has ended and its report is in the project. The posture study has no use for `ks`. */
    start: call(z.object({ kind, sessions, plan: segmentationPlanSchema })),
    /** The last study of this kind since the project was opened, finished or not, and where its report is kept. */
    latest: call(kind).returns<{ study: Study; keptAt?: string } | undefined>(),
    /** That study as one HTML page. */
    report: call(kind).returns<string>(),
    learnedSpace: call(z.object({ model: itemName, sessions })).returns<LearnedSpace | undefined>(),
  },
  events: { changed: event<StudyKind>() },
})
