import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createProject } from './project'
import { homeFolder } from './project-recent'

/** The path of the sample project, which is made when first asked for. */
export async function sampleProject(): Promise<string> {
  const path = join(homeFolder(), 'Sample project')
  if (!existsSync(path)) await createProject(path)
  return path
}
