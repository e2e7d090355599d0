import { previewImport } from '../exchange/preview'
import { serveJob } from '../jobs/worker'

export const job = serveJob(previewImport)
