import { Group } from '@mantine/core'
import { create } from 'zustand'
import { RecordButton } from '../capture/record-button'
import { SourceStage } from '../capture/source-stage'
import { capture, useIsBusy, useSubject } from '../capture/store'
import { SubjectInput } from '../capture/subject-input'
import { LiveViewer } from '../live/live-viewer'
import { useLiveFrames } from '../live/use-live-frames'
import { notifyError } from '../ui/notices'
import { WholeNumberInput } from '../ui/whole-number-input'
import classes from './postures.module.css'
import shortcuts from './shortcuts'

const MOST_SECONDS = 60
/** Neighbouring frames of a held posture teach little more. */
const KEEP_EVERY = 2

const useTimes = create(() => ({ countdown: 3, seconds: 3 }))

async function record(posture: string): Promise<void> {
  const plan = { ...useTimes.getState(), keepEvery: KEEP_EVERY }
  const { problem } = await capture.record({ ...plan, subject: useSubject.getState(), posture })
  if (problem) notifyError(problem)
}

export function RecordTab({ posture }: { posture?: string }) {
  const { countdown, seconds } = useTimes()
  const busy = useIsBusy()
  const inSeconds = { w: 80, suffix: ' s', max: MOST_SECONDS, disabled: busy }
  return (
    <div className={classes.withBar}>
      <Preview />
      <Group className={classes.bar} align="flex-end" gap="sm" wrap="nowrap">
        <SubjectInput disabled={busy} />
        <WholeNumberInput
          {...inSeconds}
          label="Countdown"
          min={0}
          value={countdown}
          onChange={(countdown) => useTimes.setState({ countdown })}
        />
        <WholeNumberInput
          {...inSeconds}
          label="Hold for"
          min={1}
          value={seconds}
          onChange={(seconds) => useTimes.setState({ seconds })}
        />
        <RecordButton ml="auto" shortcuts={shortcuts} onRecord={posture ? () => record(posture) : undefined}>
          {posture ? `Record “${posture}”` : 'Name a posture first'}
        </RecordButton>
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
