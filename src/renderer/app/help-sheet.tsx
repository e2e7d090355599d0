import { Box, Group, Modal, Text } from '@mantine/core'
import { Keys } from '../ui/keys'
import { SHORTCUT_SECTIONS } from './all-shortcuts'
import { type Shortcut, useBindings } from './shortcut-table'

/** The sections that apply to the screen being shown. */
export function HelpSheet({ onClose }: { onClose(): void }) {
  const bindings = useBindings()
  const sections = SHORTCUT_SECTIONS.filter(({ title }) => bindings.some(({ shortcut }) => shortcut.section === title))
  // Every screen shares the View section, and has only some of it.
  const applies = ({ id, section, keys }: Shortcut) =>
    keys.length > 0 && (section !== 'View' || bindings.some(({ shortcut }) => shortcut.id === id))
  return (
    <Modal opened onClose={onClose} title="Keyboard shortcuts" size={sections.length > 3 ? 1240 : 680}>
      <Box style={{ columns: '16rem', columnGap: '2rem' }}>
        {sections.map(({ title, shortcuts }) => (
          <Box key={title} pb="md" style={{ breakInside: 'avoid' }}>
            <Text fw={600} mb={4}>
              {title}
            </Text>
            {shortcuts.filter(applies).map(({ id, label, keys }) => (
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
