import { Group, Kbd } from '@mantine/core'

const isMac = navigator.userAgent.includes('Mac')

const KEY_NAMES: Record<string, string> = {
  mod: isMac ? '⌘' : 'Ctrl',
  alt: isMac ? '⌥' : 'Alt',
  shift: 'Shift',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  '.': 'Full stop',
  ',': 'Comma',
}

export function Keys({ keys }: { keys: string[] }) {
  return (
    <Group component="span" gap={4} justify="flex-end">
      {keys.map((key) => (
        <Kbd key={key} size="xs" ff="inherit" fz={11} fw={500}>
          {key.replace(/\w+|[.,]/g, (name) => KEY_NAMES[name] ?? name)}
        </Kbd>
      ))}
    </Group>
  )
}

/** The words of a tooltip. */
export function ShortcutHint({ label, keys = [] }: { label: string; keys?: string[] }) {
  return (
    <Group component="span" gap={8} wrap="nowrap">
      {label}
      {keys.length > 0 && <Keys keys={keys.slice(0, 1)} />}
    </Group>
  )
}
