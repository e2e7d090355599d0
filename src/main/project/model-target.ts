import { constants } from 'node:fs'
import { access, mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { atFile } from '../../shared/errors'
import { type ModelFormat, modelKindOf } from '../../shared/formats/model-file'
import { readIfPresent } from './files'

function holds(bytes: Uint8Array, kind: string): boolean {
  try {
    return modelKindOf(bytes) === kind
  } catch {
    return false
  }
}

/** Checks, before a long training, that a model can be written at `path`. Only one of its kind may be replaced. */
export async function claimModelFile(path: string, kind: ModelFormat<unknown>['kind']): Promise<void> {
  await readIfPresent(path, (bytes) => {
    if (bytes.length && !holds(bytes, kind))
      throw new Error(`this file is not a model for ${kind}, so it is not overwritten`)
  })
  await atFile(dirname(path), async () => {
    await mkdir(dirname(path), { recursive: true })
    await access(dirname(path), constants.W_OK)
  })
}
