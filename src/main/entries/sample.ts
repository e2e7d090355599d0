import { serveJob } from '../jobs/worker'
import { createSampleProject } from '../sample/sample-project'

export const job = serveJob((path: string) => createSampleProject(path))
