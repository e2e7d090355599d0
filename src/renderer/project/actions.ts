import { selectSession } from '../app/navigation'
import { shell } from '../app/shell'
import { useCapture } from '../capture/store'
import { confirm } from '../ui/confirm'
import { useJobs } from '../ui/job-progress'
import { notifyDone } from '../ui/notices'
import { pickPaths } from '../ui/pick-path'
import { counted, listed } from '../ui/words'
import { project } from './store'

/** Leaving a project stops its jobs, and loses what could not be saved. */
async function mayLeave(): Promise<boolean> {
  const ask = (text: string) => confirm({ title: 'Leave this project?', text, action: 'Leave' })
  if (useCapture.getState()?.recording) return ask('A recording is under way, and would stop.')
  const [job] = useJobs.getState()
  if (job) return ask(`${job.title} is under way, and would stop.`)
  const isSaved = dispatchEvent(new Event('beforeunload', { cancelable: true }))
  return isSaved || ask('Some edits are not saved yet, and would be lost.')
}

export async function newProject(): Promise<void> {
  const [path] = await pickPaths({ kind: 'save', title: 'New project', name: 'My study', action: 'Create' })
  if (path && (await mayLeave())) await shell.newProject(path)
}

export async function openProject(path: string): Promise<void> {
  if (await mayLeave()) await shell.openProject(path)
}

export async function chooseProject(): Promise<void> {
  const [path] = await pickPaths({ kind: 'folder', title: 'Open a project or session' })
  if (path) await openProject(path)
}

export async function openSample(): Promise<void> {
  if (await mayLeave()) await shell.openSample()
}

export async function addSessionFolder(): Promise<void> {
  const [path] = await pickPaths({
    kind: 'folder',
    title: 'Add a copy of a session, or of a folder of sessions',
    upload: true,
  })
  if (!path) return
  const names = await project.addSessions(path)
  selectSession(names[0])
  notifyDone(
    names.length
      ? `Added ${names.length > 3 ? counted(names.length, 'session') : listed(names)}`
      : 'That project has no sessions',
  )
}
