import { Button } from '@mantine/core'
import { Import } from 'lucide-react'
import { openImport } from '../exchange/store'
import { LiveViewer, ViewButtons } from '../live/live-viewer'
import { useLiveFrames } from '../live/use-live-frames'
import { useProject } from '../project/store'
import { ScreenLayout } from '../ui/screen-layout'
import { EmptyRoomPanel } from './empty-room-panel'
import { RecordPanel } from './record-panel'
import { SourcePicker } from './source-picker'
import { SourceStage } from './source-stage'

export default function CaptureScreen() {
  const { shown, error } = useLiveFrames()
  const { bare, readOnly } = useProject()
  return (
    <ScreenLayout
      left={
        <>
          <SourcePicker people={shown?.people.persons.length} />
          <EmptyRoomPanel />
        </>
      }
      right={<RecordPanel />}
      toolbar={
        <>
          <ViewButtons screen="capture" />
          {!bare && !readOnly && (
            <Button variant="default" ml="auto" leftSection={<Import size={14} />} onClick={() => openImport()}>
              Import…
            </Button>
          )}
        </>
      }
    >
      <SourceStage error={error}>
        {shown && <LiveViewer screen="capture" shown={shown} colouring="people" />}
      </SourceStage>
    </ScreenLayout>
  )
}
