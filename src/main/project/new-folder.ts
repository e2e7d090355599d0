// Making a folder without overwriting anything, and so that a crash leaves no half of it.
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rename, rm, rmdir, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { atFile } from '../../shared/errors'
import { UNFINISHED_PREFIX } from './files'

/** Makes the folder that a command writes into. One that holds anything is refused, so nothing is overwritten. */
export async function claimEmptyFolder(folder: string): Promise<void> {
  await atFile(folder, async () => {
    await mkdir(folder, { recursive: true })
    // Hidden files, such as a file manager's, are in nobody's way.
    if ((await readdir(folder)).some((name) => !name.startsWith('.')))
      throw new Error('this folder is not empty; choose a new one, as nothing is overwritten')
  })
}

/** Fills a hidden folder, and moves it to `path` only once it is whole. */
export async function buildFolder<Result>(path: string, fill: (folder: string) => Promise<Result>): Promise<Result> {
  // A folder that is there may be a link, a mount or the user's working folder, so it is filled and not replaced.
  const isNew = !existsSync(path)
  await claimEmptyFolder(path)
  const hidden = await atFile(path, async () => {
    if (isNew) await rmdir(path)
    return mkdtemp(join(isNew ? dirname(path) : path, UNFINISHED_PREFIX))
  })
  const folder = join(hidden, 'folder')
  try {
    await atFile(path, () => mkdir(folder))
    const result = await fill(folder)
    await atFile(path, async () => {
      if (isNew) await rename(folder, path)
      else for (const name of await readdir(folder)) await rename(join(folder, name), join(path, name))
    })
    return result
  } finally {
    await rm(hidden, { recursive: true, force: true })
  }
}

/** Another process may be at work on a younger one. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000

/** Removes what `buildFolder` left in `parent` when it was killed. */
export async function sweepUnfinished(parent: string): Promise<void> {
  const names = existsSync(parent) ? await readdir(parent) : []
  for (const path of names.filter((name) => name.startsWith(UNFINISHED_PREFIX)).map((name) => join(parent, name))) {
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true })
  }
}
