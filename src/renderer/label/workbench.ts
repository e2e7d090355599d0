// The one desk of the window, kept in step with the project and the other screens.
import { create, useStore } from 'zustand'
import { type HistoryEnds, keyOf, type Learning, labelApi } from '../../shared/api/label'
import type { Effort } from '../../shared/formats/effort-json'
import { connect, onReconnect } from '../app/connection'
import { useNavigation } from '../app/navigation'
import { onSessionsReplaced, useOpenedProject } from '../project/store'
import { notifyError } from '../ui/notices'
import { Desk, type DeskState } from './desk'
import { setSettings } from './settings'
import { clock } from './stopwatch'

export const label = connect(labelApi)
export const desk = new Desk(label)

export const useDesk = <Value>(select: (state: DeskState) => Value): Value => useStore(desk.store, select)

export const useHistory = create<HistoryEnds>(() => ({}))
export const useEfforts = create<Effort[]>(() => [])
export const useLearning = create<Learning>(() => ({ version: 0, frames: 0, updating: false }))

const showLearning = (learning: Learning) => useLearning.setState(learning, true)
const showHistory = (ends: HistoryEnds) => useHistory.setState(ends, true)
const showEfforts = (efforts: Effort[]) => useEfforts.setState(efforts, true)
label.on('history', showHistory)
label.on('efforts', showEfforts)
label.on('learning', showLearning)

function catchUp(): void {
  label.history().then(showHistory)
  label.efforts().then(showEfforts)
  label.learning().then(showLearning)
}
// The first frame comes first, since asking about the learning starts it.
const stopWaiting = desk.store.subscribe(({ open, problem }) => {
  if (!open && !problem) return
  stopWaiting()
  catchUp()
})
onReconnect(() => {
  catchUp()
  desk.outbox.flush()
  desk.refreshTimeline()
  desk.forget()
})

/** Where the user was in each session, also after a reload. */
const lastFrameKey = (session: string) => `frame of ${session}`

/** Goes where the app's navigation points. */
export function followNavigation(): void {
  const { session, frame } = useNavigation.getState()
  if (session === undefined) return
  const last = sessionStorage.getItem(lastFrameKey(session))
  if (frame !== undefined || session !== desk.state.place?.session) {
    desk.openSession(session, frame ?? (last === null ? undefined : Number(last)))
  }
}

desk.store.subscribe(({ place, open, failure }, before) => {
  if (failure && !before.failure && useNavigation.getState().screen !== 'label') notifyError(`Not saved: ${failure}`)
  if (open && before.open && keyOf(open.place) !== keyOf(before.open.place))
    setSettings({ figure: 0, unseenJoints: [] })
  if (!place || place === before.place) return
  clock(place)
  sessionStorage.setItem(lastFrameKey(place.session), String(place.frame))
  if (place.session === before.place?.session) return
  setSettings({ range: undefined, playing: false })
  // An undo or a queue can lead to another session.
  if (useNavigation.getState().session !== place.session)
    useNavigation.setState({ session: place.session, frame: undefined })
})

onSessionsReplaced(() => {
  desk.forget()
  desk.refreshTimeline()
})

useOpenedProject.subscribe(({ view }) => {
  const { timeline } = desk.state
  const frames = view?.sessions.find(({ name }) => name === timeline?.session)?.frames
  if (frames !== timeline?.frames.length) desk.refreshTimeline()
})

addEventListener('beforeunload', (event) => {
  if (desk.state.unsaved) event.preventDefault()
})
