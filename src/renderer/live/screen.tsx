import { NativeSelect, Switch } from '@mantine/core'
import { Gauge, Pause } from 'lucide-react'
import { useEffect, useState } from 'react'
import { useNavigation } from '../app/navigation'
import { useShortcuts } from '../app/shortcut-table'
import { SourcePicker } from '../capture/source-picker'
import { SourceStage } from '../capture/source-stage'
import { capture, useCapture } from '../capture/store'
import { LivePosturePanel, PostureBanner } from '../postures/live-panel'
import { useLivePosture } from '../postures/use-live-posture'
import { useProject } from '../project/store'
import { ScreenLayout, Section } from '../ui/screen-layout'
import { ToolButton } from '../ui/tool-button'
import { chooseLiveModel, useChoices } from './choices'
import { Legend } from './legend'
import { LiveViewer, ViewButtons } from './live-viewer'
import { Pace } from './pace'
import { SavePanel } from './save-panel'
import shortcuts from './shortcuts'
import { useLiveFrames } from './use-live-frames'

const STARTER = { value: '', label: 'Starter model' }

/** With no sensor chosen, there is always the current session to watch. */
function useSessionAsDefault(): void {
  const needsSource = useCapture((view) => view && !view.source)
  const session = useNavigation((place) => place.session)
  useEffect(() => {
    if (needsSource && session) capture.open({ kind: 'replay', session })
  }, [needsSource, session])
}

/** Another source or segmenter thaws the picture, which would else not be what the panels say. */
function useFreezing(...choices: unknown[]): [frozen: boolean, toggle: () => void] {
  const [frozen, setFrozen] = useState(false)
  const source = useCapture((view) => JSON.stringify(view?.source))
  useEffect(() => setFrozen(false), [source, ...choices])
  return [frozen, () => setFrozen(!frozen)]
}

export default function LiveScreen() {
  useSessionAsDefault()
  const { model: chosen, ownJoints, confidence } = useChoices()
  const models = useProject().models.flatMap(({ name, kind }) => (kind === 'segmentation' ? [name] : []))
  const model = models.find((name) => name === chosen)
  const [frozen, toggleFrozen] = useFreezing(model, ownJoints)
  const { shown, error } = useLiveFrames({ model, ownJoints }, frozen)
  const posture = useLivePosture(shown)
  const hasNoSkeleton = !ownJoints && shown?.ownJoints
  const toggleConfidence = () => useChoices.setState({ confidence: !confidence })
  useShortcuts(shortcuts, { confidence: toggleConfidence, freeze: shown && toggleFrozen })

  return (
    <ScreenLayout
      left={
        <>
          <SourcePicker people={shown?.people.persons.length} />
          <Section title="Segmenter">
            <NativeSelect
              label="Model"
              data={[STARTER, ...models]}
              value={model ?? STARTER.value}
              onChange={({ target }) => chooseLiveModel(target.value)}
            />
            <Switch
              label="Joints from parts"
              description={hasNoSkeleton && 'This source has no skeleton.'}
              checked={Boolean(ownJoints || hasNoSkeleton)}
              disabled={hasNoSkeleton}
              onChange={({ target }) => useChoices.setState({ ownJoints: target.checked })}
            />
          </Section>
        </>
      }
      right={
        <>
          <LivePosturePanel {...posture} />
          <Section title={confidence ? 'Confidence' : 'Parts'}>
            <Legend confidence={confidence} />
          </Section>
          <SavePanel frameId={shown?.id} />
        </>
      }
      toolbar={
        <>
          <ViewButtons screen="live" />
          <ToolButton icon={Gauge} shortcut={shortcuts.confidence} active={confidence} onClick={toggleConfidence} />
          <ToolButton
            icon={Pause}
            shortcut={shortcuts.freeze}
            active={frozen}
            disabled={!shown}
            onClick={toggleFrozen}
          />
        </>
      }
      bottom={shown && <Pace key={String(frozen)} shown={shown} frozen={frozen} />}
    >
      <SourceStage error={error}>
        {shown && (
          <>
            <LiveViewer
              screen="live"
              shown={shown}
              lines={posture.lines}
              colouring={confidence ? 'confidence' : 'parts'}
            />
            <PostureBanner {...posture} />
          </>
        )}
      </SourceStage>
    </ScreenLayout>
  )
}
