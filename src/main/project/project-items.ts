// Adding, renaming, deleting and restoring a project's sessions and models. Nothing here overwrites or erases.
import { constants, existsSync } from 'node:fs'
import { chmod, copyFile, mkdir, readdir, rename, rmdir, stat } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import type { DeletedItem } from '../../shared/api/project'
import { atFile, FileError } from '../../shared/errors'
import { MODEL_EXTENSION } from '../../shared/formats/model-file'
import type { JobControl } from '../jobs/jobs'
import { buildFolder } from './new-folder'
import type { Project } from './project'
import { namesIn, safeFileName } from './project-names'
import type { Session } from './session'

type Item = Pick<DeletedItem, 'folder' | 'name'>

const pathOf = (project: Project, { folder, name }: Item) =>
  folder === 'sessions' ? project.sessionPath(name) : project.modelPath(name)

const newPathOf = (project: Project, { folder, name }: Item) =>
  folder === 'sessions' ? project.newSessionPath(name) : project.newModelPath(name)

const nameAt = (path: string, folder: Item['folder']) => basename(path, folder === 'models' ? MODEL_EXTENSION : '')

async function move(project: Project, from: string, to: string): Promise<void> {
  project.requireWritable()
  if (from === project.path) throw new FileError(from, 'a session opened on its own cannot be renamed or deleted here')
  await atFile(from, async () => {
    await stat(from)
    await mkdir(dirname(to), { recursive: true })
    await rename(from, to)
  })
}

export async function renameItem(project: Project, item: Item, typed: string): Promise<string> {
  const name = safeFileName(typed)
  const others = item.folder === 'sessions' ? project.sessionNames() : project.modelNames()
  const to = pathOf(project, { ...item, name })
  if (others.some((other) => other !== item.name && other.toLowerCase() === name.toLowerCase())) {
    throw new FileError(to, 'this name is taken')
  }
  await move(project, pathOf(project, item), to)
  return name
}

const trashOf = (project: Project) => join(project.path, 'trash')

/** Moves it to `trash/<time>/<folder>/`. */
export async function deleteItem(project: Project, item: Item): Promise<DeletedItem> {
  let time = Date.now()
  const idAt = () => new Date(time).toISOString().replaceAll(':', '-')
  while (existsSync(join(trashOf(project), idAt()))) time++
  const from = pathOf(project, item)
  await move(project, from, join(trashOf(project), idAt(), item.folder, basename(from)))
  return { id: idAt(), ...item }
}

/** The last deleted comes first. */
export function deletedItems(project: Project): DeletedItem[] {
  const ids = namesIn(trashOf(project)).sort().reverse()
  return ids.flatMap((id) =>
    (['sessions', 'models'] as const).flatMap((folder) =>
      namesIn(join(trashOf(project), id, folder))
        .filter((name) => !name.startsWith('.'))
        .map((name) => ({ id, folder, name: nameAt(name, folder) })),
    ),
  )
}

/** Returns its name, which is numbered if another has taken the old one. */
export async function restoreItem(project: Project, id: string): Promise<string> {
  const item = deletedItems(project).find((each) => each.id === id)
  if (!item) throw new FileError(join(trashOf(project), id), 'no longer in the trash')
  const shelf = join(trashOf(project), id, item.folder)
  const to = newPathOf(project, item)
  await move(project, join(shelf, basename(pathOf(project, item))), to)
  for (const emptied of [shelf, dirname(shelf)]) await rmdir(emptied).catch(() => {})
  return nameAt(to, item.folder)
}

const FILES_AT_A_TIME = 32

async function copyWritable(from: string, to: string): Promise<void> {
  await copyFile(from, to, constants.COPYFILE_FICLONE)
  const { mode } = await stat(to)
  if (!(mode & 0o200)) await chmod(to, mode | 0o200)
}

export async function copySessionInto(project: Project, source: Session, control: JobControl): Promise<string> {
  const target = project.newSessionPath(source.name)
  const files = (await filesUnder(source.path)).map((file) => relative(source.path, file))
  async function copyInto(folder: string) {
    for (const subfolder of new Set(files.map(dirname))) await mkdir(join(folder, subfolder), { recursive: true })
    for (let first = 0; first < files.length; first += FILES_AT_A_TIME) {
      control.signal.throwIfAborted()
      control.report({ stage: `Copying ${source.name}`, done: first / files.length })
      const copies = files
        .slice(first, first + FILES_AT_A_TIME)
        .map((file) => copyWritable(join(source.path, file), join(folder, file)))
      // After a failure the folder is removed, so no copy may still be under way.
      await Promise.allSettled(copies)
      await Promise.all(copies)
    }
  }
  await buildFolder(target, (folder) => atFile(target, () => copyInto(folder)))
  return basename(target)
}

/** Follows links, and leaves out locks and other hidden files. */
async function filesUnder(folder: string): Promise<string[]> {
  const entries = await atFile(folder, () => readdir(folder, { withFileTypes: true }))
  const found = entries
    .filter((entry) => !entry.name.startsWith('.'))
    .map(async (entry) => {
      const path = join(folder, entry.name)
      return entry.isFile() || (await atFile(path, () => stat(path))).isFile() ? [path] : filesUnder(path)
    })
  return (await Promise.all(found)).flat()
}
