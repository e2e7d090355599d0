import { basename } from 'node:path'
import { FileError } from '../../shared/errors'
import { sessionPathsIn } from '../project/session'

const NAMES_SHOWN = 5

/** For a command that takes one session. A project will do if it has only one. */
export async function soleSessionIn(path: string): Promise<string> {
  const paths = await sessionPathsIn(path)
  if (paths.length === 1) return paths[0]
  if (!paths.length) throw new FileError(path, 'this project has no sessions')
  const names = paths.slice(0, NAMES_SHOWN).map((session) => `sessions/${basename(session)}`)
  const more = paths.length > NAMES_SHOWN ? ', …' : ''
  throw new FileError(path, `this is a project; name one of its sessions (${names.join(', ')}${more})`)
}
