import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { itemName } from '../../shared/api'
import { FileError } from '../../shared/errors'
import { MODEL_EXTENSION } from '../../shared/formats/model-file'
import { PROJECT_VERSION, parseProjectJson } from '../../shared/formats/project-json'
import { formatJson, parseFields } from '../../shared/formats/versioned'
import { causeOf, readIfPresent, writeAtomically } from './files'
import { claimEmptyFolder, sweepUnfinished } from './new-folder'
import { lockProject, ProjectInUse } from './project-lock'
import { byName, namesIn, unusedName } from './project-names'
import { isSession, Session } from './session'

export const isProject = (path: string): boolean =>
  existsSync(join(path, 'project.json')) || existsSync(join(path, 'sessions'))

export async function createProject(path: string): Promise<void> {
  await claimEmptyFolder(path)
  await writeAtomically(join(path, 'project.json'), formatJson({ version: PROJECT_VERSION }))
}

/** Permissions do not bind root, who should heed them too. On Windows the mark means nothing for a folder. */
const isMarkedReadOnly = (path: string) => process.platform !== 'win32' && !(statSync(path).mode & 0o222)

/** Where a project keeps things. A bare session folder stands for a project of that one session. */
export class Project {
  readonly bare: boolean
  /** Why nothing can be changed. */
  readOnly?: string
  private readonly sessions = new Map<string, Promise<Session>>()
  private readonly watchers = new Set<(session?: string) => void>()
  private unlock?: () => Promise<void>

  private constructor(readonly path: string) {
    this.bare = isSession(path)
  }

  /** For reading only: it takes no lock. */
  static at(path: string): Project {
    if (!existsSync(path)) throw new FileError(path, 'no such folder')
    if (!isSession(path) && !isProject(path)) {
      throw new FileError(path, 'not a project or a session, as it has no project.json or session.json')
    }
    return new Project(resolve(path))
  }

  /** `previous` gives up its lock if this needs the same one. */
  static async open(path: string, previous?: Project): Promise<Project> {
    const project = Project.at(path)
    await project.checkVersion()
    if (isMarkedReadOnly(project.path)) project.readOnly = 'the folder is read-only'
    else await project.lock(previous)
    return project
  }

  /** Where not even a lock can be written, the project can still be read. */
  private async lock(previous?: Project): Promise<void> {
    if (previous?.lockedFolder === this.lockedFolder) await previous.close()
    try {
      this.unlock = await lockProject(this.lockedFolder, () => {
        this.readOnly = 'its lock is lost; start Limn again'
        this.changed()
      })
      sweepUnfinished(join(this.path, 'sessions')).catch(console.error)
    } catch (error) {
      if (error instanceof ProjectInUse) throw error
      this.readOnly = `it cannot be written to (${causeOf(new FileError(this.path, error))})`
    }
  }

  /** A session opened on its own shares the lock of the project that it lies in. */
  private get lockedFolder(): string {
    const parent = dirname(this.path)
    const inProject = this.bare && basename(parent) === 'sessions' && existsSync(join(parent, '../project.json'))
    return inProject ? dirname(parent) : this.path
  }

  get name(): string {
    return basename(this.path)
  }

  async checkVersion(): Promise<void> {
    await readIfPresent(join(this.path, 'project.json'), parseProjectJson)
  }

  requireWritable(): void {
    if (this.readOnly) throw new FileError(this.path, `nothing can be saved, as ${this.readOnly}`)
  }

  /** Damaged sessions too. A hidden folder is one still being written. */
  sessionNames(): string[] {
    if (this.bare) return [this.name]
    const folder = join(this.path, 'sessions')
    const looksLikeSession = (name: string) => isSession(join(folder, name)) || existsSync(join(folder, name, 'depth'))
    return namesIn(folder)
      .filter((name) => itemName.safeParse(name).success && looksLikeSession(name))
      .sort(byName)
  }

  sessionPath(name: string): string {
    return this.bare && name === this.name ? this.path : join(this.path, 'sessions', parseFields(itemName, name))
  }

  session(name: string): Promise<Session> {
    const session = this.sessions.get(name) ?? Session.open(this.sessionPath(name))
    this.sessions.set(name, session)
    session.catch(() => this.sessions.delete(name))
    return session
  }

  newSessionPath(wantedName: string): string {
    this.requireWritable()
    if (this.bare) throw new FileError(this.path, 'this is a single session; open or create a project to add others')
    return this.sessionPath(unusedName(join(this.path, 'sessions'), wantedName))
  }

  modelNames(): string[] {
    return namesIn(join(this.path, 'models'))
      .filter((name) => itemName.safeParse(name).success && name.endsWith(MODEL_EXTENSION))
      .map((name) => basename(name, MODEL_EXTENSION))
      .sort(byName)
  }

  modelPath(name: string): string {
    return join(this.path, 'models', parseFields(itemName, name) + MODEL_EXTENSION)
  }

  newModelPath(wantedName: string): string {
    this.requireWritable()
    return this.modelPath(unusedName(join(this.path, 'models'), wantedName, MODEL_EXTENSION))
  }

  /** Says that sessions or models have come or gone, or that the named session is no longer as it was read. */
  changed(session?: string): void {
    if (session) this.sessions.delete(session)
    for (const watcher of this.watchers) watcher(session)
  }

  /** Cheaper than `changed`: the session's depth frames are not listed again. */
  labelsChanged(session: string): void {
    for (const watcher of this.watchers) watcher(session)
  }

  /** Returns the unsubscribe. */
  onChange(watcher: (session?: string) => void): () => void {
    this.watchers.add(watcher)
    return () => void this.watchers.delete(watcher)
  }

  async close(): Promise<void> {
    await this.unlock?.()
    this.unlock = undefined
  }
}
