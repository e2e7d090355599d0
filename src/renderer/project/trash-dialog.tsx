import { Button, Group, Modal, Stack, Text } from '@mantine/core'
import { project, useProject } from './store'

export function TrashDialog({ onClose }: { onClose(): void }) {
  const { deleted } = useProject()
  return (
    <Modal opened onClose={onClose} title="Trash">
      <Stack gap="xs">
        {deleted.map(({ id, name, folder }) => (
          <Group key={id} wrap="nowrap">
            <Text size="sm" truncate flex={1}>
              {name}
            </Text>
            <Text size="xs" c="dimmed">
              {folder === 'sessions' ? 'Session' : 'Model'}, deleted {id.slice(0, 10)}
            </Text>
            <Button variant="default" aria-label={`Restore ${name}`} onClick={() => project.restore(id)}>
              Restore
            </Button>
          </Group>
        ))}
        <Text size="xs" c="dimmed" mt="xs">
          {deleted.length
            ? 'Limn never erases these. To free the space, remove the project’s “trash” folder.'
            : 'The trash is empty.'}
        </Text>
      </Stack>
    </Modal>
  )
}
