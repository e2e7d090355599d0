import { selectSession } from '../app/navigation'
import { shell } from '../app/shell'
import { notifyDone } from '../ui/notices'
import { pickPaths } from '../ui/pick-path'
import { listed } from '../ui/words'
import { project } from './store'

export async function newProject(): Promise<void> {
  const [path] = await pickPaths({ kind: 'save', title: 'New project', name: 'My study' })
  if (path) await shell.newProject(path)
}

export async function openProject(): Promise<void> {
  const [path] = await pickPaths({ kind: 'folder', title: 'Open a project or session' })
  if (path) await shell.openProject(path)
}

export async function addSessionFolder(): Promise<void> {
  const [path] = await pickPaths({ kind: 'folder', title: 'Add a copy of a session folder', upload: true })
  if (!path) return
  const names = await project.addSessions(path)
  selectSession(names[0])
  notifyDone(names.length ? `Added ${listed(names)}` : 'That project has no sessions')
}
