import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core'
import { useConnection } from './connection'

/** Covers the window while nothing could be saved. */
export function ConnectionNotice() {
  const state = useConnection()
  if (state !== 'lost' && state !== 'replaced') return null
  const title = state === 'lost' ? 'Connection lost' : 'Limn is open in another window'
  return (
    <Modal opened onClose={() => {}} withCloseButton={false} title={title} zIndex={1000}>
      {state === 'lost' ? (
        <Stack gap="sm">
          <Text size="sm">
            Everything shown as saved is on disk. If Limn has stopped, start it again and open the new address that it
            prints.
          </Text>
          <Group gap="xs">
            <Loader size="xs" />
            <Text size="sm" c="dimmed">
              Trying to reconnect…
            </Text>
          </Group>
        </Stack>
      ) : (
        <Stack gap="sm" align="flex-start">
          <Text size="sm">Only one window works on a project at a time, so that neither overwrites the other.</Text>
          <Button onClick={() => location.reload()}>Use this window</Button>
        </Stack>
      )}
    </Modal>
  )
}
