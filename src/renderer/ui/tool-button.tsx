import { ActionIcon, type ActionIconProps, Tooltip } from '@mantine/core'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'
import type { Shortcut } from '../app/shortcut-table'
import { ShortcutHint } from './keys'

type Props = ActionIconProps &
  Omit<ComponentProps<'button'>, keyof ActionIconProps> & {
    icon: LucideIcon
    /** Makes it a switch. */
    active?: boolean
  } & ({ shortcut: Shortcut; label?: string } | { shortcut?: undefined; label: string })

export function ToolButton({ icon: Icon, shortcut, label = shortcut?.label ?? '', active, ...button }: Props) {
  const hasOpenMenu = Boolean(button['aria-haspopup'] && button['aria-expanded'])
  return (
    <Tooltip label={<ShortcutHint label={label} keys={shortcut?.keys} />} disabled={hasOpenMenu}>
      <ActionIcon
        size={30}
        variant={active ? 'filled' : 'subtle'}
        color={active ? undefined : 'gray'}
        bg={button.disabled ? 'transparent' : undefined}
        aria-label={label}
        aria-pressed={active}
        {...button}
      >
        <Icon size={16} />
      </ActionIcon>
    </Tooltip>
  )
}
