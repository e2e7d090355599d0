import { Divider } from '@mantine/core'
import { Armchair, Bone } from 'lucide-react'
import { memo, useMemo } from 'react'
import { create } from 'zustand'
import type { LiveFrame } from '../../shared/api/live'
import type { Line, Look } from '../../shared/view/scene'
import type { ViewKind } from '../../shared/view/viewpoint'
import { useShortcuts } from '../app/shortcut-table'
import { ToolButton } from '../ui/tool-button'
import shortcuts from '../viewer/shortcuts'
import { ViewPicker } from '../viewer/view-picker'
import { Viewer } from '../viewer/viewer'

type Screen = 'capture' | 'live'

interface Choices extends Pick<Look, 'showRoom' | 'showSkeleton'> {
  views: readonly ViewKind[]
}

/** To aim a sensor one needs the room; to judge a model, the person. */
const useChoices = create<Record<Screen, Choices>>(() => ({
  capture: { views: ['image'], showRoom: true, showSkeleton: true },
  live: { views: ['image', 'cloud'], showRoom: false, showSkeleton: true },
}))

export const ViewButtons = memo(function ViewButtons({ screen }: { screen: Screen }) {
  const choices = useChoices((all) => all[screen])
  const { views, showRoom, showSkeleton } = choices
  const change = (changes: Partial<Choices>) => useChoices.setState({ [screen]: { ...choices, ...changes } })
  const actions = {
    room: () => change({ showRoom: !showRoom }),
    skeleton: () => change({ showSkeleton: !showSkeleton }),
  }
  useShortcuts(shortcuts, actions)
  return (
    <>
      <ViewPicker views={views} onChange={(views) => change({ views })} />
      <Divider orientation="vertical" mx={4} />
      <ToolButton icon={Armchair} shortcut={shortcuts.room} active={showRoom} onClick={actions.room} />
      <ToolButton icon={Bone} shortcut={shortcuts.skeleton} active={showSkeleton} onClick={actions.skeleton} />
    </>
  )
})

interface Props {
  screen: Screen
  shown: LiveFrame
  colouring: Look['colouring']
  lines?: readonly Line[]
}

export function LiveViewer({ screen, shown, colouring, lines }: Props) {
  const { views, showRoom: wantsRoom, showSkeleton } = useChoices((all) => all[screen])
  // With nobody in it, the room is all there is to see.
  const showRoom = wantsRoom || !shown.people.persons.length
  const scene = useMemo(() => ({ ...shown, lines }), [shown, lines])
  const look = useMemo(() => ({ colouring, showRoom, showSkeleton }), [colouring, showRoom, showSkeleton])
  const framing = showRoom ? 'room' : 'people'
  return <Viewer key={framing} {...{ scene, look, framing, views }} />
}
