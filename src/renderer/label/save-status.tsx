import { Alert, Button, Group, Text } from '@mantine/core'
import { Check, Ellipsis, TriangleAlert } from 'lucide-react'
import { counted } from '../ui/words'
import { desk, useDesk } from './workbench'

const STATUSES = {
  Saved: { Icon: Check, colour: 'teal.4' },
  Saving: { Icon: Ellipsis, colour: 'dimmed' },
  'Not saved': { Icon: TriangleAlert, colour: 'red.4' },
}

/** "Saved" means that everything on screen is on disk. */
export function SaveStatus() {
  const status = useDesk(({ failure, busy, trying }) => (failure ? 'Not saved' : busy || trying ? 'Saving' : 'Saved'))
  const { Icon, colour } = STATUSES[status]
  return (
    <Group gap={4} w={80} justify="flex-end" wrap="nowrap" c={colour} role="status" aria-label="Saving">
      <Icon size={14} />
      <Text size="xs" fw={500} style={{ whiteSpace: 'nowrap' }}>
        {status}
      </Text>
    </Group>
  )
}

export function UnsavedNotice() {
  const [failure, unsaved] = [useDesk(({ failure }) => failure), useDesk(({ unsaved }) => unsaved)]
  if (!failure) return null
  return (
    <Alert color="red.9" variant="filled" icon={<TriangleAlert />} title={`${counted(unsaved, 'edit')} not saved`}>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {failure}. Limn keeps trying: leave this window open.
      </Text>
      <Group gap="xs" mt="xs">
        <Button variant="white" color="red.9" onClick={() => desk.outbox.flush()}>
          Try now
        </Button>
        <Button variant="outline" color="white" onClick={() => desk.outbox.discard()}>
          Discard {unsaved === 1 ? 'it' : 'them'}
        </Button>
      </Group>
    </Alert>
  )
}
