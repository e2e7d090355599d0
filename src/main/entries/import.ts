import { type ImportRequest, importSession } from '../exchange/import'
import { serveJob } from '../jobs/worker'

export const job = serveJob((request: ImportRequest, { report }) => importSession(request, report))
