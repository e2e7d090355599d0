import { Alert, Button, Group } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { isCancelled } from '../../shared/api'
import { messageOf } from '../../shared/errors'
import { ConnectionLost } from '../app/connection'

const wrapping = { overflowWrap: 'anywhere' } as const

/** Stays until dismissed. The same message shows once. */
export function notifyError(error: unknown): void {
  if (isCancelled(error) || error instanceof ConnectionLost) return
  const message = messageOf(error)
  notifications.show({ id: message, message, color: 'red', autoClose: false, style: wrapping })
}

export function notifyDone(text: string, undo?: () => unknown): void {
  const onUndo = () => {
    notifications.hide(id)
    return undo?.()
  }
  const message = (
    <Group justify="space-between" gap={6}>
      {text}
      {undo && (
        <Button variant="light" size="compact-xs" flex="none" onClick={onUndo}>
          Undo
        </Button>
      )}
    </Group>
  )
  const id = notifications.show({
    message,
    color: 'teal',
    role: 'status',
    autoClose: undo ? 8000 : 4000,
    style: wrapping,
  })
}

/** A fault, shown where the thing that it spoils would be. */
export function Problem({ children }: { children: ReactNode }) {
  return (
    <Alert color="red" p="xs" icon={<TriangleAlert size={16} />} styles={{ message: { ...wrapping, fontSize: 12.5 } }}>
      {children}
    </Alert>
  )
}
