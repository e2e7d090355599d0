import { CloseButton, Input, InputBase, Text } from '@mantine/core'
import { type Picking, pickPaths } from '../ui/pick-path'

interface Props {
  label: string
  shown?: string
  /** Without it, a click clears the field. */
  pick?: Picking
  onPick?(path: string): void
  onClear(): void
}

export function PathField({ label, shown, pick, onPick, onClear }: Props) {
  async function choose() {
    if (!pick) return onClear()
    const [path] = await pickPaths(pick)
    if (path) onPick?.(path)
  }
  const clear = shown && <CloseButton size="sm" aria-label={`Clear ${label.toLowerCase()}`} onClick={onClear} />
  return (
    <InputBase component="button" type="button" size="xs" pointer label={label} rightSection={clear} onClick={choose}>
      <Text span inherit display="block" truncate>
        {shown ?? <Input.Placeholder c="dimmed">Choose…</Input.Placeholder>}
      </Text>
    </InputBase>
  )
}
