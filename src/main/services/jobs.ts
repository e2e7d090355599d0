import { jobsApi } from '../../shared/api/jobs'
import { defineService } from '../service'

export default defineService(jobsApi, ({ jobs }) => ({
  calls: { list: () => jobs.list(), cancel: (kind) => jobs.cancel(kind) },
}))
