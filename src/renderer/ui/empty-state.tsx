import { Group, Stack, Text, ThemeIcon } from '@mantine/core'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface Props {
  icon: LucideIcon
  title: string
  /** What to do next. */
  children?: ReactNode
  action?: ReactNode
}

export function EmptyState({ icon: Icon, title, children, action }: Props) {
  return (
    <Stack h="100%" align="center" justify="center" gap="xs" p="xl" ta="center">
      <ThemeIcon size={52} radius="xl" color="dark.6" c="dark.2" mb={4}>
        <Icon size={24} strokeWidth={1.6} />
      </ThemeIcon>
      <Text size="lg" fw={600}>
        {title}
      </Text>
      <Text component="div" size="sm" c="dimmed" maw={420} style={{ overflowWrap: 'anywhere', textWrap: 'balance' }}>
        {children}
      </Text>
      {action && (
        <Group gap="xs" mt="xs">
          {action}
        </Group>
      )}
    </Stack>
  )
}
