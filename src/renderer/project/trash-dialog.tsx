import { Button, Group, Modal, Stack, Text } from '@mantine/core'
import { Trash2 } from 'lucide-react'
import { EmptyState } from '../ui/empty-state'
import { project, useProject } from './store'

/** An id is a time in UTC, with dashes for the colons that a file's name cannot hold. */
function whenOf(id: string): string {
  const time = new Date(id.replace(/(T\d\d)-(\d\d)-/, '$1:$2:'))
  return time.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}

export function TrashDialog({ onClose }: { onClose(): void }) {
  const { deleted } = useProject()
  return (
    <Modal opened onClose={onClose} title="Trash">
      {deleted.length ? (
        <Stack gap="sm">
          {deleted.map(({ id, name, folder }) => (
            <Group key={id} wrap="nowrap">
              <Stack gap={0} flex={1} miw={0}>
                <Text size="sm" fw={500} truncate>
                  {name}
                </Text>
                <Text size="xs" c="dimmed">
                  {folder === 'sessions' ? 'Session' : 'Model'} · deleted {whenOf(id)}
                </Text>
              </Stack>
              <Button variant="default" aria-label={`Restore ${name}`} onClick={() => project.restore(id)}>
                Restore
              </Button>
            </Group>
          ))}
          <Text size="xs" c="dimmed" mt="xs">
            Limn never erases these. To free the space, remove the project’s “trash” folder.
          </Text>
        </Stack>
      ) : (
        <EmptyState icon={Trash2} title="The trash is empty">
          Sessions and models that you delete wait here.
        </EmptyState>
      )}
    </Modal>
  )
}
