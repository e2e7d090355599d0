import { Button, SegmentedControl, Tooltip } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { Brush } from 'lucide-react'
import { useEffect } from 'react'
import { PART_IDS } from '../../shared/body/parts'
import { goTo, useNavigation } from '../app/navigation'
import { useShortcuts } from '../app/shortcut-table'
import { openImport } from '../exchange/store'
import { addSessionFolder } from '../project/actions'
import { SessionList } from '../project/session-list'
import { useProject } from '../project/store'
import { EmptyState } from '../ui/empty-state'
import { ShortcutHint } from '../ui/keys'
import { ScreenLayout, Section } from '../ui/screen-layout'
import { FramePanel } from './frame-panel'
import { JointsPanel } from './joints-panel'
import { LearningPanel } from './learning-panel'
import { Palette } from './palette'
import { PeoplePanel } from './people-panel'
import { QueuePanel } from './queue-panel'
import { chooseLayer, choosePart, type Settings, setSettings, useSettings } from './settings'
import shortcuts from './shortcuts'
import { Stage } from './stage'
import { Timeline } from './timeline'
import { Toolbar } from './toolbar'
import { desk, followNavigation, label } from './workbench'

/** A pointer that is on a session for less than this is on its way to another. */
const PASSING_MS = 40

export default function LabelScreen() {
  const navigation = useNavigation()
  useEffect(followNavigation, [navigation])
  const prepare = useDebouncedCallback((session: string) => label.prepare(session), PASSING_MS)
  useEffect(
    () => () => {
      desk.endGesture()
      setSettings({ playing: false })
    },
    [],
  )
  if (navigation.session === undefined) return <NoSession />
  return (
    <ScreenLayout
      left={
        <>
          <SessionList onApproach={prepare} />
          <QueuePanel />
        </>
      }
      right={
        <>
          <FramePanel />
          <InkPanel />
          <LearningPanel />
        </>
      }
      toolbar={<Toolbar />}
      bottom={<Timeline />}
    >
      <Stage />
    </ScreenLayout>
  )
}

const LAYERS = [
  { value: 'parts', label: 'Parts' },
  { value: 'people', label: 'People' },
]

/** What the tools paint with: a body part, or a person. */
function InkPanel() {
  const { readOnly } = useProject()
  const [layer, tool] = [useSettings(({ layer }) => layer), useSettings(({ tool }) => tool)]
  const change = (layer: Settings['layer']) => {
    desk.endGesture()
    chooseLayer(layer)
  }
  useShortcuts(shortcuts, {
    ...Object.fromEntries(PART_IDS.map((part) => [`part${part}`, () => choosePart(part)])),
    people: readOnly ? undefined : () => change(layer === 'parts' ? 'people' : 'parts'),
  })
  const layers = (
    <Tooltip label={<ShortcutHint {...shortcuts.people} />}>
      <SegmentedControl
        aria-label="What to paint"
        data={LAYERS}
        value={layer}
        onChange={(name) => change(name as Settings['layer'])}
      />
    </Tooltip>
  )
  return (
    <>
      {tool === 'joints' && <JointsPanel />}
      <Section title={readOnly ? 'Parts' : 'Paint'} action={!readOnly && layers}>
        {layer === 'parts' ? <Palette /> : <PeoplePanel />}
      </Section>
    </>
  )
}

function NoSession() {
  const { readOnly, bare } = useProject()
  const actions = !readOnly && !bare && (
    <>
      <Button onClick={() => goTo('capture')}>Record a session</Button>
      <Button variant="default" onClick={() => openImport()}>
        Import depth data…
      </Button>
      <Button variant="default" onClick={addSessionFolder}>
        Add a session folder…
      </Button>
    </>
  )
  return (
    <ScreenLayout left={<SessionList />}>
      <EmptyState icon={Brush} title="Nothing to label yet" action={actions}>
        {actions
          ? 'Record someone with a sensor, or bring in recordings that you already have.'
          : 'No session here can be opened. The menu at the top left opens another project.'}
      </EmptyState>
    </ScreenLayout>
  )
}
