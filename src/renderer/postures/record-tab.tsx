import { Button, Group, NumberInput, Text, Tooltip } from '@mantine/core'
import { Circle, Square } from 'lucide-react'
import { create } from 'zustand'
import { clamp, range } from '../../shared/numbers'
import { useShortcuts } from '../app/shortcut-table'
import { SourceStage } from '../capture/source-stage'
import { capture, useCapture, useSubject } from '../capture/store'
import { SubjectInput } from '../capture/subject-input'
import { LiveViewer } from '../live/live-viewer'
import { useLiveFrames } from '../live/use-live-frames'
import { useProject } from '../project/store'
import { ShortcutHint } from '../ui/keys'
import { notifyError } from '../ui/notices'
import classes from './postures.module.css'
import shortcuts from './shortcuts'
import { postures } from './store'

const MOST_SECONDS = 60
/** Neighbouring frames of a held posture teach little more. */
const KEEP_EVERY = 2

/** As typed, so possibly empty. */
const useTimes = create<Record<'countdown' | 'seconds', string | number>>(() => ({ countdown: 3, seconds: 3 }))

async function record(posture: string): Promise<void> {
  const times = useTimes.getState()
  const { session, frames, problem } = await capture.record({
    subject: useSubject.getState(),
    name: posture,
    countdown: clamp(Number(times.countdown), 0, MOST_SECONDS),
    seconds: clamp(Number(times.seconds), 1, MOST_SECONDS),
    keepEvery: KEEP_EVERY,
  })
  if (problem) notifyError(problem)
  if (!session || !frames) return
  await postures.tag({ session, frames: range(frames), posture })
}

export function RecordTab({ posture }: { posture?: string }) {
  const { state, countdown, recording } = useCapture() ?? {}
  const { readOnly } = useProject()
  const busy = Boolean(countdown || recording)
  const start = posture && state === 'streaming' && !readOnly ? () => record(posture) : undefined
  const stop = () => capture.stop()
  useShortcuts(shortcuts, { record: busy ? stop : start })
  return (
    <div className={classes.withBar}>
      <Preview />
      <Group className={classes.bar} align="flex-end" gap="sm" wrap="nowrap">
        <SubjectInput disabled={busy} />
        <SecondsInput name="countdown" label="Countdown" disabled={busy} />
        <SecondsInput name="seconds" label="Hold for" disabled={busy} />
        <Tooltip label={<ShortcutHint {...shortcuts.record} />}>
          {busy ? (
            <Button ml="auto" variant="default" leftSection={<Square size={12} fill="currentColor" />} onClick={stop}>
              Stop
            </Button>
          ) : (
            <Button
              ml="auto"
              color="red.9"
              leftSection={<Circle size={12} fill="currentColor" />}
              disabled={!start}
              onClick={start}
            >
              <Text span inherit truncate maw={200}>
                {posture ? `Record “${posture}”` : 'Name a posture first'}
              </Text>
            </Button>
          )}
        </Tooltip>
      </Group>
    </div>
  )
}

function Preview() {
  const { shown, error } = useLiveFrames()
  return (
    <SourceStage error={error}>{shown && <LiveViewer screen="capture" shown={shown} colouring="people" />}</SourceStage>
  )
}

function SecondsInput({ name, ...input }: { name: 'countdown' | 'seconds'; label: string; disabled: boolean }) {
  return (
    <NumberInput
      {...input}
      w={80}
      suffix=" s"
      min={0}
      max={MOST_SECONDS}
      allowDecimal={false}
      value={useTimes((times) => times[name])}
      onChange={(typed) => useTimes.setState({ [name]: typed })}
    />
  )
}
