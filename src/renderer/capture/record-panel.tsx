import { Button, Group, SimpleGrid, Text } from '@mantine/core'
import { memo } from 'react'
import { create } from 'zustand'
import type { RecordingResult } from '../../shared/api/capture'
import { goTo } from '../app/navigation'
import { useProject } from '../project/store'
import { Problem } from '../ui/notices'
import { Section } from '../ui/screen-layout'
import { Stat } from '../ui/stat'
import { WholeNumberInput } from '../ui/whole-number-input'
import { counted, duration } from '../ui/words'
import { RecordButton } from './record-button'
import shortcuts from './shortcuts'
import { capture, useCapture, useIsBusy, useSubject } from './store'
import { SubjectInput } from './subject-input'

const usePlan = create(() => ({ countdown: 3, keepEvery: 1 }))

const size = (bytes: number) => (bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`)

export const RecordPanel = memo(function RecordPanel() {
  const { recording, lastRecording, freeBytes = 0 } = useCapture() ?? {}
  const { readOnly } = useProject()
  const plan = usePlan()
  const busy = useIsBusy()
  const counts = recording ?? lastRecording
  const record = () => capture.record({ ...plan, subject: useSubject.getState() })

  return (
    <Section title="Recording">
      <SubjectInput disabled={busy} />
      <Group grow gap="xs">
        <WholeNumberInput
          label="Countdown"
          suffix=" s"
          min={0}
          max={60}
          disabled={busy}
          value={plan.countdown}
          onChange={(countdown) => usePlan.setState({ countdown })}
        />
        <WholeNumberInput
          label="Frames to keep"
          prefix="1 in "
          min={1}
          max={1000}
          disabled={busy}
          value={plan.keepEvery}
          onChange={(keepEvery) => usePlan.setState({ keepEvery })}
        />
      </Group>
      <RecordButton size="sm" tipPosition="left" shortcuts={shortcuts} onRecord={record}>
        Record
      </RecordButton>
      {readOnly && <Problem>Nothing can be recorded, as {readOnly}.</Problem>}
      <SimpleGrid cols={2} spacing="xs">
        <Stat label="Frames" value={(counts?.frames ?? 0).toLocaleString('en')} />
        <Stat label="Dropped" value={(counts?.dropped ?? 0).toLocaleString('en')} />
        <Stat label="Length" value={duration(counts?.seconds ?? 0)} />
        <Stat label="Disk left" value={size(freeBytes)} />
      </SimpleGrid>
      {recording && recording.seconds > 1 && (
        <Text size="xs" c="dimmed">
          {size(recording.bytes)} so far. The disk has room for{' '}
          {duration((freeBytes / recording.bytes) * recording.seconds)} more.
        </Text>
      )}
      {lastRecording && <Outcome {...lastRecording} />}
    </Section>
  )
})

function Outcome({ session, frames, problem }: RecordingResult) {
  const isNameless = useProject().sessions.some(({ name, subject }) => name === session && !subject)
  return (
    <>
      {problem && <Problem>The recording ended early. {problem}</Problem>}
      {session && (
        <>
          <Text size="xs" role="status" style={{ overflowWrap: 'anywhere' }}>
            Saved {counted(frames, 'frame')} as “{session}”.
          </Text>
          {isNameless && (
            <Text size="xs" c="yellow.4">
              It has no subject, and scores on new people need one. Add it from the session’s menu.
            </Text>
          )}
          <Button variant="default" onClick={() => goTo('label', { session })}>
            Label it
          </Button>
        </>
      )}
    </>
  )
}
