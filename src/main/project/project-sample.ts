import { existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { atFile } from '../../shared/errors'
import type { job } from '../entries/sample'
import { runInWorker } from '../jobs/worker'
import { createProject } from './project'
import { homeFolder } from './project-recent'

/** The path of the sample project, which is made when first asked for and appears only once it is whole. */
export async function sampleProject(): Promise<string> {
  const path = join(homeFolder(), 'Sample project')
  if (existsSync(path)) return path
  const unfinished = join(homeFolder(), '.sample')
  await atFile(path, async () => {
    await rm(unfinished, { recursive: true, force: true })
    await createProject(unfinished)
    await runInWorker<typeof job>('sample', unfinished)
    await rename(unfinished, path)
  })
  return path
}
