import { Box, Group, Modal, Text } from '@mantine/core'
import { Keys } from '../ui/keys'
import viewShortcuts from '../viewer/shortcuts'
import { SHORTCUT_SECTIONS } from './all-shortcuts'
import { type Shortcut, useBindings } from './shortcut-table'

const MOUSE = {
  title: 'Mouse',
  shortcuts: [
    { label: 'Turn the cloud', keys: ['Right-drag', 'alt+drag'] },
    { label: 'Slide a view', keys: ['shift+right-drag'] },
    { label: 'Zoom', keys: ['Scroll'] },
  ],
}

/** The sections that apply to the screen being shown. */
export function HelpSheet({ onClose }: { onClose(): void }) {
  const bindings = useBindings()
  const isBound = ({ id }: Shortcut) => bindings.some(({ shortcut }) => shortcut.id === id)
  // Every screen shares the View section, and has only some of it.
  const applies = (shortcut: Shortcut) => shortcut.keys.length > 0 && (shortcut.section !== 'View' || isBound(shortcut))
  const sections = [
    ...SHORTCUT_SECTIONS.flatMap(({ title, shortcuts }) =>
      shortcuts.some(isBound) ? { title, shortcuts: shortcuts.filter(applies) } : [],
    ),
    ...(isBound(viewShortcuts.frame) ? [MOUSE] : []),
  ]
  return (
    <Modal opened onClose={onClose} title="Keyboard shortcuts" size={sections.length > 4 ? 1240 : 680}>
      <Box style={{ columns: '16rem', columnGap: '2rem' }}>
        {sections.map(({ title, shortcuts }) => (
          <Box key={title} pb="md" style={{ breakInside: 'avoid' }}>
            <Text fw={600} mb={4}>
              {title}
            </Text>
            {shortcuts.map(({ label, keys }) => (
              <Group key={label} justify="space-between" wrap="nowrap" gap="xs" py={1}>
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
