import { join } from 'node:path'
import type { job } from '../entries/sample'
import { runInWorker } from '../jobs/worker'
import { buildFolder } from './new-folder'
import { createProject, isProject } from './project'
import { homeFolder } from './project-recent'

/** The path of the sample project, which is made when first asked for. */
export async function sampleProject(): Promise<string> {
  const path = join(homeFolder(), 'Sample project')
  if (!isProject(path)) {
    await buildFolder(path, (folder) => createProject(folder).then(() => runInWorker<typeof job>('sample', folder)))
  }
  return path
}
