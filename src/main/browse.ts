// What the browser shell has in place of native dialogs: folder listings, and uploads to a temporary folder.
import { existsSync, mkdtempSync } from 'node:fs'
import { appendFile, mkdir, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve, sep } from 'node:path'
import type { FolderListing } from '../shared/api/shell'
import { atFile } from '../shared/errors'
import { byName } from './project/project-names'
import { isSession } from './project/session'

function kindOf(path: string): FolderListing['entries'][number]['kind'] {
  if (!existsSync(path + sep)) return 'file'
  if (isSession(path)) return 'session'
  return existsSync(join(path, 'project.json')) ? 'project' : 'folder'
}

export async function listFolder(folder: string): Promise<FolderListing> {
  const path = resolve(folder)
  const entries = (await atFile(path, () => readdir(path, { withFileTypes: true })))
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => {
      const entryPath = join(path, entry.name)
      return { name: entry.name, path: entryPath, kind: entry.isFile() ? 'file' : kindOf(entryPath) }
    })
    .sort((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file') || byName(a.name, b.name))
  return { path, parent: dirname(path), separator: sep, entries }
}

export class Uploads {
  private folder?: string

  async append(batch: string, names: string[], bytes: Uint8Array): Promise<string> {
    this.folder ??= mkdtempSync(join(tmpdir(), 'limn-uploads-'))
    const path = join(this.folder, batch, ...names)
    await atFile(path, async () => {
      await mkdir(dirname(path), { recursive: true })
      await appendFile(path, bytes)
    })
    return join(this.folder, batch, names[0])
  }

  async discard(): Promise<void> {
    if (this.folder) await rm(this.folder, { recursive: true, force: true })
  }
}
