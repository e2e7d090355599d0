import { Button, Text } from '@mantine/core'
import { memo } from 'react'
import { Section } from '../ui/screen-layout'
import { capture, useCapture, useIsBusy } from './store'

const SECONDS_TO_LEAVE = 5

export const EmptyRoomPanel = memo(function EmptyRoomPanel() {
  const { source, state, hasEmptyRoom } = useCapture() ?? {}
  const busy = useIsBusy()
  // A session brings its own.
  if (source?.kind === 'replay') return null
  const forget = hasEmptyRoom && (
    <Button variant="subtle" size="compact-xs" disabled={busy} onClick={() => capture.forgetEmptyRoom()}>
      Forget
    </Button>
  )
  return (
    <Section title="Empty room" action={forget}>
      <Text size="xs" c="dimmed">
        {hasEmptyRoom
          ? 'In use, and saved with each recording. Capture it again if the sensor or the furniture moves.'
          : 'Optional. It helps where people touch furniture, or where furniture is taken for a person.'}
      </Text>
      <Button
        variant="default"
        disabled={busy || state !== 'streaming'}
        onClick={() => capture.captureEmptyRoom({ countdown: SECONDS_TO_LEAVE })}
      >
        {hasEmptyRoom ? 'Capture it again' : 'Capture the empty room'}
      </Button>
    </Section>
  )
})
