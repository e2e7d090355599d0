import { Box, Group, Modal, Text } from '@mantine/core'
import { Keys } from '../ui/keys'
import { SHORTCUT_SECTIONS } from './all-shortcuts'
import { useBindings } from './shortcut-table'

/** The sections that apply to the screen being shown. */
export function HelpSheet({ onClose }: { onClose(): void }) {
  const bindings = useBindings()
  const sections = SHORTCUT_SECTIONS.filter(({ title }) => bindings.some(({ shortcut }) => shortcut.section === title))
  return (
    <Modal opened onClose={onClose} title="Keyboard shortcuts" size={sections.length > 3 ? 1240 : 680}>
      <Box style={{ columns: '16rem', columnGap: '2rem' }}>
        {sections.map(({ title, shortcuts }) => (
          <Box key={title} pb="md" style={{ breakInside: 'avoid' }}>
            <Text fw={600} mb={4}>
              {title}
            </Text>
            {shortcuts
              .filter(({ keys }) => keys.length)
              .map(({ id, label, keys }) => (
                <Group key={id} justify="space-between" wrap="nowrap" gap="xs" py={1}>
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
