import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'

/** A model's name and origin, with its headline `Stat`s beside them. */
export function ModelHeading({ name, detail, children }: { name: string; detail: string; children: ReactNode }) {
  return (
    <Group justify="space-between" gap="xs" align="flex-start">
      <div>
        <Text size="lg" fw={600} truncate maw={280}>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          {detail}
        </Text>
      </div>
      <Group gap={32}>{children}</Group>
    </Group>
  )
}
