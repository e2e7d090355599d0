import { memo } from 'react'
import { Button, Group, NumberInput, SimpleGrid, Text } from '@mantine/core'
import { Circle, Square } from 'lucide-react'
import { create } from 'zustand'
import type { RecordingResult } from '../../shared/api/capture'
import { clamp } from '../../shared/numbers'
import { goTo } from '../app/navigation'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { Problem } from '../ui/notices'
import { Section } from '../ui/screen-layout'
import { Stat } from '../ui/stat'
import { counted, duration } from '../ui/words'
import shortcuts from './shortcuts'
import { capture, useCapture, useSubject } from './store'
import { SubjectInput } from './subject-input'

const RANGES = { countdown: [0, 60], keepEvery: [1, 1000] } as const

/** As typed, so possibly empty. */
const useTyped = create<Record<keyof typeof RANGES, string | number>>(() => ({ countdown: 3, keepEvery: 1 }))

const setting = (name: keyof typeof RANGES) =>
  clamp(Number(useTyped.getState()[name]), RANGES[name][0], RANGES[name][1])

function SettingInput({
  name,
  ...input
}: {
  name: keyof typeof RANGES
  label: string
  suffix?: string
  prefix?: string
  disabled: boolean
}) {
  const [min, max] = RANGES[name]
  const value = useTyped((typed) => typed[name])
  return (
    <NumberInput
      {...{ ...input, min, max, value }}
      allowDecimal={false}
      onChange={(typed) => useTyped.setState({ [name]: typed })}
    />
  )
}

const size = (bytes: number) => (bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`)

export const RecordPanel = memo(function RecordPanel() {
  const { state, countdown, recording, lastRecording, freeBytes = 0 } = useCapture() ?? {}
  const { readOnly } = useProject()
  const busy = Boolean(countdown || recording)
  const canStart = state === 'streaming' && !readOnly
  const counts = recording ?? lastRecording
  const record = () =>
    capture.record({ subject: useSubject.getState(), countdown: setting('countdown'), keepEvery: setting('keepEvery') })
  const stop = () => capture.stop()
  useShortcuts(shortcuts, { record: busy ? stop : canStart ? record : undefined, cancel: countdown && stop })

  return (
    <Section title="Recording">
      <SubjectInput disabled={busy} />
      <Group grow gap="xs">
        <SettingInput name="countdown" label="Countdown" suffix=" s" disabled={busy} />
        <SettingInput name="keepEvery" label="Frames to keep" prefix="1 in " disabled={busy} />
      </Group>
      {busy ? (
        <Button size="sm" variant="default" leftSection={<Square size={12} fill="currentColor" />} onClick={stop}>
          {recording ? 'Stop' : 'Cancel'}
        </Button>
      ) : (
        <Button
          size="sm"
          color="red.9"
          leftSection={<Circle size={12} fill="currentColor" />}
          disabled={!canStart}
          onClick={record}
        >
          Record
        </Button>
      )}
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
  return (
    <>
      {problem && <Problem>The recording ended early. {problem}</Problem>}
      {session && (
        <>
          <Text size="xs" role="status" style={{ overflowWrap: 'anywhere' }}>
            Saved {counted(frames, 'frame')} as “{session}”.
          </Text>
          <Button variant="default" onClick={() => goTo('label', { session })}>
            Label it
          </Button>
        </>
      )}
    </>
  )
}
