import { constants } from 'node:fs'
import { access, mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { atFile } from '../../shared/errors'
import { modelKindOf } from '../../shared/formats/model-file'
import { readIfPresent } from './files'

/** Checks, before a long training, that a model can be written at `path`. Only another model may be replaced. */
export async function claimModelFile(path: string): Promise<void> {
  await readIfPresent(path, (bytes) => {
    try {
      if (bytes.length) modelKindOf(bytes)
    } catch {
      throw new Error('this file is not a model, so it is not overwritten')
    }
  })
  await atFile(dirname(path), async () => {
    await mkdir(dirname(path), { recursive: true })
    await access(dirname(path), constants.W_OK)
  })
}
