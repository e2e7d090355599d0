import { statSync } from 'node:fs'
import type { ModelSummary, ProjectView, SessionSummary } from '../../shared/api/project'
import { messageOf } from '../../shared/errors'
import { modelKindOf } from '../../shared/formats/model-file'
import { readAs } from './files'
import type { Project } from './project'
import { deletedItems } from './project-items'

/** Describes a project for the window, reading again only what has changed. */
export function watchProject(project: Project): () => Promise<ProjectView> {
  const sessions = new Map<string, Promise<SessionSummary>>()
  const models = new Map<string, Promise<ModelSummary>>()
  project.onChange((session) => session && sessions.delete(session))

  const session = async (name: string) => {
    const summary = await remember(sessions, name, () => summariseSession(project, name))
    // It may be repaired at any time.
    if (summary.problem) sessions.delete(name)
    return summary
  }
  const model = (name: string) => {
    const written = statSync(project.modelPath(name), { throwIfNoEntry: false })?.ctimeMs
    return remember(models, `${name}/${written}`, () => summariseModel(project, name))
  }
  return async () => ({
    name: project.name,
    path: project.path,
    bare: project.bare,
    readOnly: project.readOnly,
    sessions: await Promise.all(project.sessionNames().map(session)),
    models: await Promise.all(project.modelNames().map(model)),
    deleted: deletedItems(project),
  })
}

function remember<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  const value = known.get(key) ?? find()
  known.set(key, value)
  return value
}

async function summariseSession(project: Project, name: string): Promise<SessionSummary> {
  try {
    const session = await project.session(name)
    const { subject, locked = false } = session.info
    return { name, subject, locked, frames: session.frames.length, accepted: (await session.acceptedFrames()).length }
  } catch (error) {
    return { name, subject: '', locked: false, frames: 0, accepted: 0, problem: messageOf(error) }
  }
}

async function summariseModel(project: Project, name: string): Promise<ModelSummary> {
  try {
    return { name, kind: (await readAs(project.modelPath(name), modelKindOf)) as ModelSummary['kind'] }
  } catch (error) {
    return { name, kind: 'damaged', problem: messageOf(error) }
  }
}
