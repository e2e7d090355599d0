import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { SortedPaths } from '../../shared/api/exchange'
import { isProject } from '../project/project'
import { isSession } from '../project/session'

const isLabelFolder = (path: string): boolean => /^(labels?|masks?)$/i.test(basename(path))
const isTable = (path: string): boolean => /\.csv$/i.test(path)

/** What each of the paths that a user dropped or picked is for. */
export function sortPaths(paths: string[]): SortedPaths {
  const isOwn = (path: string) => isSession(path) || isProject(path)
  const others = paths.filter((path) => !isOwn(path))
  const inputs = others.filter((path) => !isLabelFolder(path) && !isTable(path))
  const within = (name: string) => (inputs.length === 1 ? [join(inputs[0], name)] : []).find(existsSync)
  return {
    sessions: paths.filter(isOwn),
    inputs,
    labels: others.find(isLabelFolder) ?? within('labels') ?? within('masks'),
    skeleton: others.find(isTable) ?? within('skeleton.csv'),
  }
}
