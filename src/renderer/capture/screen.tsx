import { LiveViewer, ViewButtons } from '../live/live-viewer'
import { useLiveFrames } from '../live/use-live-frames'
import { ScreenLayout } from '../ui/screen-layout'
import { EmptyRoomPanel } from './empty-room-panel'
import { RecordPanel } from './record-panel'
import { SourcePicker } from './source-picker'
import { SourceStage } from './source-stage'

export default function CaptureScreen() {
  const { shown, error } = useLiveFrames()
  return (
    <ScreenLayout
      left={
        <>
          <SourcePicker people={shown?.people.persons.length} />
          <EmptyRoomPanel />
        </>
      }
      right={<RecordPanel />}
      toolbar={<ViewButtons screen="capture" />}
    >
      <SourceStage error={error}>
        {shown && <LiveViewer screen="capture" shown={shown} colouring="people" />}
      </SourceStage>
    </ScreenLayout>
  )
}
