import { join } from 'node:path'
import { parseSessionJson } from '../../shared/formats/session-json'
import { formatJson } from '../../shared/formats/versioned'
import { readAs, writeAtomically } from '../project/files'

export async function lockFrames(sessionPath: string, frames: readonly number[], locked: boolean): Promise<void> {
  const path = join(sessionPath, 'session.json')
  const info = await readAs(path, parseSessionJson)
  const all = new Set(info.lockedFrames)
  for (const frame of frames) all[locked ? 'add' : 'delete'](frame)
  const lockedFrames = all.size ? [...all].sort((a, b) => a - b) : undefined
  await writeAtomically(path, formatJson({ ...info, lockedFrames }))
}
