// What Limn remembers between starts: the recent projects, and the sample one.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import envPaths from 'env-paths'
import { z } from 'zod'
import { formatJson, parseVersionedJson } from '../../shared/formats/versioned'
import { readAs, writeAtomically } from './files'

const RECENT_COUNT = 8
const recentSchema = z.object({ version: z.literal(1), projects: z.array(z.string()) })

export const homeFolder = (): string => process.env.LIMN_HOME ?? envPaths('limn', { suffix: '' }).data

const recentPath = () => join(homeFolder(), 'recent.json')

/** The latest first. The list is a convenience, so losing it stops nothing. */
export function recentProjects(): Promise<string[]> {
  return readAs(recentPath(), (bytes) => parseVersionedJson(bytes, recentSchema, 1)).then(
    ({ projects }) => projects.filter((path) => existsSync(path)),
    () => [],
  )
}

export async function rememberProject(path: string): Promise<void> {
  const projects = [...new Set([path, ...(await recentProjects())])].slice(0, RECENT_COUNT)
  await writeAtomically(recentPath(), formatJson({ version: 1, projects }), { durable: false }).catch(() => {})
}
