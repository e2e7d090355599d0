import { create } from 'zustand'
import { type DeletedItem, type ProjectView, projectApi } from '../../shared/api/project'
import { connect, onReconnect } from '../app/connection'
import { selectSession, useNavigation } from '../app/navigation'
import { shell } from '../app/shell'
import { nameFilesWithin, notifyDone } from '../ui/notices'

export const project = connect(projectApi)

export const useOpenedProject = create<{ view?: ProjectView }>(() => ({}))

/** No screen is shown before there is one. */
export const useProject = (): ProjectView => useOpenedProject(({ view }) => view as ProjectView)

const namesOf = (view?: ProjectView) => view?.sessions.map(({ name }) => name).join('/')

/** Runs `action` when sessions come, go or are renamed, after which a name may stand for another session. */
export const onSessionsReplaced = (action: () => void): (() => void) =>
  useOpenedProject.subscribe(({ view }, before) => namesOf(view) !== namesOf(before.view) && action())

/** Nothing of one project may linger in the window of the next. */
function startAfresh(): void {
  selectSession(undefined)
  location.reload()
}

function show(view: ProjectView): void {
  const shown = useOpenedProject.getState().view
  if (shown && shown.path !== view.path) return void startAfresh()
  nameFilesWithin(view.path)
  if (JSON.stringify(view) !== JSON.stringify(shown)) useOpenedProject.setState({ view })
  const sound = view.sessions.filter(({ problem }) => !problem).map(({ name }) => name)
  const { session } = useNavigation.getState()
  if (session === undefined ? sound.length : !sound.includes(session)) selectSession(sound[0])
}

const refresh = () => project.view().then(show)

project.on('changed', show)
refresh()
onReconnect(refresh)
// The command line may have added sessions or models meanwhile.
addEventListener('focus', refresh)
shell.on('projectOpened', startAfresh)

export async function moveToTrash(item: Omit<DeletedItem, 'id'>): Promise<void> {
  const { id } = await project.delete(item)
  notifyDone(`Moved “${item.name}” to the project’s trash`, () => project.restore(id))
}
