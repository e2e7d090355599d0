import { Box, Group, Modal, Text } from '@mantine/core'
import { Keys } from '../ui/keys'
import { SHORTCUT_SECTIONS } from './all-shortcuts'

export function HelpSheet({ opened, onClose }: { opened: boolean; onClose(): void }) {
  return (
    <Modal opened={opened} onClose={onClose} title="Keyboard shortcuts" size={1100}>
      <Box style={{ columns: '15rem', columnGap: '2.5rem' }}>
        {SHORTCUT_SECTIONS.map(({ title, shortcuts }) => (
          <Box key={title} pb="md">
            <Text fw={600} mb={4} style={{ breakAfter: 'avoid' }}>
              {title}
            </Text>
            {shortcuts
              .filter(({ keys }) => keys.length)
              .map(({ id, label, keys }) => (
                <Group key={id} justify="space-between" wrap="nowrap" py={2} style={{ breakInside: 'avoid' }}>
                  <Text size="xs" c="dark.1">
                    {label}
                  </Text>
                  <Keys keys={keys} />
                </Group>
              ))}
          </Box>
        ))}
      </Box>
    </Modal>
  )
}
