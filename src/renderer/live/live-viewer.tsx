import { Divider, SegmentedControl } from '@mantine/core'
import { Armchair, Bone } from 'lucide-react'
import { memo, useMemo } from 'react'
import { create } from 'zustand'
import type { LiveFrame } from '../../shared/api/live'
import type { Line, Look } from '../../shared/view/scene'
import { useShortcuts } from '../app/shortcut-table'
import shortcuts from '../label/shortcuts'
import { ToolButton } from '../ui/tool-button'
import { Viewer } from '../viewer/viewer'

const LAYOUTS = { Depth: ['image'], Both: ['image', 'cloud'], Cloud: ['cloud'] } as const

type Layout = keyof typeof LAYOUTS
type Screen = 'capture' | 'live'

interface Choices extends Pick<Look, 'showRoom' | 'showSkeleton'> {
  layout: Layout
}

/** To aim a sensor one needs the room; to judge a model, the person. */
const useChoices = create<Record<Screen, Choices>>(() => ({
  capture: { layout: 'Depth', showRoom: true, showSkeleton: true },
  live: { layout: 'Both', showRoom: false, showSkeleton: true },
}))

export const ViewButtons = memo(function ViewButtons({ screen }: { screen: Screen }) {
  const choices = useChoices((all) => all[screen])
  const { layout, showRoom, showSkeleton } = choices
  const change = (changes: Partial<Choices>) => useChoices.setState({ [screen]: { ...choices, ...changes } })
  const layouts = Object.keys(LAYOUTS) as Layout[]
  const actions = {
    room: () => change({ showRoom: !showRoom }),
    skeleton: () => change({ showSkeleton: !showSkeleton }),
    views: () => change({ layout: layouts[(layouts.indexOf(layout) + 1) % layouts.length] }),
  }
  useShortcuts(shortcuts, actions)
  return (
    <>
      <SegmentedControl
        aria-label="Views"
        size="xs"
        data={layouts}
        value={layout}
        onChange={(value) => change({ layout: value })}
      />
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
  const { layout, showRoom: wantsRoom, showSkeleton } = useChoices((all) => all[screen])
  // With nobody in it, the room is all there is to see.
  const showRoom = wantsRoom || !shown.people.persons.length
  const scene = useMemo(() => ({ ...shown, lines }), [shown, lines])
  const look = useMemo(() => ({ colouring, showRoom, showSkeleton }), [colouring, showRoom, showSkeleton])
  const framing = showRoom ? 'room' : 'people'
  return <Viewer key={framing} {...{ scene, look, framing }} views={LAYOUTS[layout]} />
}
