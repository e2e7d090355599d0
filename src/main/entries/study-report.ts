import type { Study } from '../../shared/study/study'
import { serveJob } from '../jobs/worker'
import { REPORT_NAME, reportFiles } from '../study/report'

export const job = serveJob((study: Study) => reportFiles(study)[REPORT_NAME])
