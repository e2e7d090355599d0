import { readFile } from 'node:fs/promises'
import { basename, parse } from 'node:path'
import { type ProjectView, projectApi } from '../../shared/api/project'
import { atFile } from '../../shared/errors'
import { MODEL_EXTENSION, modelKindOf } from '../../shared/formats/model-file'
import type { SessionInfo } from '../../shared/formats/session-json'
import { stretchOf } from '../../shared/progress'
import { personKey } from '../../shared/subject'
import { readAs, writeAtomically } from '../project/files'
import { copySessionInto, deleteItem, renameItem, restoreItem } from '../project/project-items'
import { describeSession, isLockedPerson, sessionsOf } from '../project/project-people'
import { watchProject } from '../project/project-view'
import { openSessions } from '../project/session'
import { lockedPeople } from '../project/test-set'
import { defineService } from '../service'

const TELL_DELAY_MS = 150

export default defineService(projectApi, ({ project, jobs, emit, release }) => {
  const read = watchProject(project)
  let known = new Set<string>()

  /** A locked person's new session is locked before the window can offer it for training. */
  async function view(): Promise<ProjectView> {
    const { sessions } = await read()
    const arrived = sessions.filter(({ name, locked, problem }) => !known.has(name) && !locked && !problem)
    const people = lockedPeople(await Promise.all(arrived.map(({ name }) => project.session(name))))
    for (const { name, subject } of arrived) {
      if (project.readOnly || !people.has(personKey(subject))) continue
      // A full disk must not keep the project from opening, and training leaves the person out in any case.
      await describeSession(project, name, { locked: true }).catch(console.error)
    }
    known = new Set(sessions.filter(({ problem }) => !problem).map(({ name }) => name))
    return read()
  }

  let telling: NodeJS.Timeout | undefined
  const tell = async () => {
    clearTimeout(telling)
    telling = undefined
    emit('changed', await view())
  }
  const stopWatching = project.onChange(() => {
    telling ??= setTimeout(() => tell().catch(console.error), TELL_DELAY_MS)
  })

  /** The window has the new lists before the call returns. */
  async function changing<Result>(sessions: string[], change: () => Promise<Result>): Promise<Result> {
    project.requireWritable()
    await Promise.all(sessions.map(release))
    try {
      return await change()
    } finally {
      for (const session of sessions) project.changed(session)
      project.changed()
      await tell()
    }
  }

  /** A job may be reading or writing the session's folder. */
  function moving<Result>(item: { folder: string; name: string }, move: () => Promise<Result>): Promise<Result> {
    if (item.folder === 'models') return changing([], move)
    const [job] = jobs.list()
    if (job) throw new Error(`${job.title} is under way. Wait for it, or cancel it, before moving a session.`)
    return changing([item.name], move)
  }

  const describe = (sessions: string[], fields: Partial<SessionInfo>) =>
    changing(sessions, async () => {
      for (const session of sessions) await describeSession(project, session, fields)
    })

  return {
    calls: {
      view,
      addSessions: (path) =>
        changing([], () =>
          jobs.run('add-sessions', 'Adding sessions', async ({ report, signal }) => {
            const sources = await openSessions([path])
            const names: string[] = []
            for (const [index, source] of sources.entries()) {
              const stretch = stretchOf(report, index / sources.length, (index + 1) / sources.length)
              names.push(await copySessionInto(project, source, { report: stretch, signal }))
            }
            return names
          }),
        ),
      async setSubject({ session, subject }) {
        const isTestPerson = isLockedPerson(subject, (await view()).sessions)
        await describe([session], isTestPerson ? { subject, locked: true } : { subject })
      },
      async lockPerson({ session, locked }) {
        const { subject } = (await project.session(session)).info
        const theirs = sessionsOf(subject, (await view()).sessions)
        await describe([...new Set([session, ...theirs.map(({ name }) => name)])], { locked })
      },
      rename: ({ to, ...item }) => moving(item, () => renameItem(project, item, to)),
      delete: (item) => moving(item, () => deleteItem(project, item)),
      restore: (id) => changing([], () => restoreItem(project, id)),
      importModel: (path) =>
        changing([], async () => {
          const bytes = await atFile(path, () => readFile(path))
          await atFile(path, () => modelKindOf(bytes))
          const target = project.newModelPath(parse(path).name)
          await writeAtomically(target, bytes)
          return basename(target, MODEL_EXTENSION)
        }),
      exportModel: async ({ name, to }) => writeAtomically(to, await readAs(project.modelPath(name), (bytes) => bytes)),
    },
    close() {
      stopWatching()
      clearTimeout(telling)
    },
  }
})
