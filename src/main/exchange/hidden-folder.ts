// An import fills a hidden folder, which gets its name only once it is whole.
import { readdir, rename, rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { atFile } from '../../shared/errors'
import { claimEmptyFolder } from '../project/files'

const HIDDEN_NAME = /^\.limn-import-(\d+)-/

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

/** Removes what killed imports left in `parent`. `ownToo` is for a process that has stopped its own importing thread. */
export async function discardUnfinished(parent: string, { ownToo = false } = {}): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const pid = Number(HIDDEN_NAME.exec(name)?.[1])
    if (pid && (pid === process.pid ? ownToo : !isRunning(pid)))
      await rm(join(parent, name), { recursive: true, force: true })
  }
}

export async function buildFolder(path: string, fill: (folder: string) => Promise<void>): Promise<void> {
  const hidden = join(dirname(path), `.limn-import-${process.pid}-${crypto.randomUUID()}`)
  await claimEmptyFolder(path)
  await atFile(path, async () => {
    await rmdir(path)
    await discardUnfinished(dirname(path))
    try {
      await fill(hidden)
      await rename(hidden, path)
    } finally {
      await rm(hidden, { recursive: true, force: true })
    }
  })
}
