import { join } from 'node:path'
import { keyOf } from '../../shared/api/label'
import { type Effort, formatEffortJson, parseEffortJson } from '../../shared/formats/effort-json'
import { readIfPresent, writeAtomically } from '../project/files'

const KEPT_FRAMES = 500

const pathIn = (project: string) => join(project, 'effort.json')

export const readEfforts = async (project: string): Promise<Effort[]> =>
  (await readIfPresent(pathIn(project), parseEffortJson)) ?? []

/** A frame that is accepted again takes the place of its earlier entry. */
export async function addEffort(project: string, effort: Effort): Promise<Effort[]> {
  const others = (await readEfforts(project)).filter((each) => keyOf(each) !== keyOf(effort))
  const efforts = [...others, effort].slice(-KEPT_FRAMES)
  await writeAtomically(pathIn(project), formatEffortJson(efforts))
  return efforts
}
