import { type ExportRequest, exportSessions } from '../exchange/export'
import { serveJob } from '../jobs/worker'

export const job = serveJob((request: ExportRequest, { report }) => exportSessions(request, report))
