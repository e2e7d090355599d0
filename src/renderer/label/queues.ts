// The lists of frames to work through: those suggested, and those to review.
import { create } from 'zustand'
import { assistApi, type Queues } from '../../shared/api/assist'
import { keyOf, type Place } from '../../shared/api/label'
import { isOpen } from '../../shared/labels/work'
import { connect } from '../app/connection'
import { useOpenedProject } from '../project/store'
import { desk, label } from './workbench'

export type QueueName = keyof Queues

export const assist = connect(assistApi)

interface State extends Queues {
  shown: QueueName
  /** The keys of the frames that have been dealt with, for each list. */
  done: Record<QueueName, ReadonlySet<string>>
}

export const useQueues = create<State>(() => ({
  shown: 'suggested',
  done: { suggested: new Set(), review: new Set() },
}))

export function setDone(name: QueueName, place: Place, isDone: boolean): void {
  const { done, [name]: places } = useQueues.getState()
  if (!places?.some((each) => keyOf(each) === keyOf(place))) return
  const keys = new Set(done[name])
  keys[isDone ? 'add' : 'delete'](keyOf(place))
  useQueues.setState({ done: { ...done, [name]: keys } })
}

export function showQueue(name: QueueName, queues: Queues): void {
  useQueues.setState(({ done }) => ({ [name]: queues[name], done: { ...done, [name]: new Set() } }))
}

export function dismissQueue(name: QueueName): Promise<void> {
  showQueue(name, {})
  return assist.dismiss(name)
}

/** While the frame in hand is on the list that is shown, the list leads the way. */
export function queueInUse(): { name: QueueName; next?: Place } | undefined {
  const { shown, done, [shown]: places = [] } = useQueues.getState()
  const { place } = desk.state
  const index = places.findIndex((each) => place && keyOf(each) === keyOf(place))
  if (index < 0) return undefined
  const next = [...places.slice(index + 1), ...places.slice(0, index)].find((each) => !done[shown].has(keyOf(each)))
  return { name: shown, next: next && { session: next.session, frame: next.frame } }
}

label.on('changed', (change) => setDone('suggested', change, !isOpen(change.state)))

useOpenedProject.subscribe(({ view }) => {
  const isThere = ({ session }: Place) => view?.sessions.some(({ name }) => name === session)
  useQueues.setState(({ suggested, review }) => ({
    suggested: suggested?.filter(isThere),
    review: review?.filter(isThere),
  }))
})

// A reloaded page takes up the lists where it left them.
assist.queues().then(async (queues) => {
  useQueues.setState(queues)
  for (const session of new Set(queues.suggested?.map(({ session }) => session))) {
    const timeline = await label.timeline(session).catch(() => undefined)
    for (const place of queues.suggested ?? []) {
      if (place.session === session) setDone('suggested', place, !isOpen(timeline?.states.get(place.frame)))
    }
  }
})
