import { Alert, type AlertProps, Button, Group } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import { TriangleAlert } from 'lucide-react'
import { isCancelled } from '../../shared/api'
import { messageOf } from '../../shared/errors'
import { ConnectionLost } from '../app/connection'

const wrapping = { overflowWrap: 'anywhere' } as const

const KEPT_ERRORS = 3

let projectPath: string | undefined
let errorsShown: string[] = []

/** From now on, a fault in one of this project's files names it by its path within. */
export function nameFilesWithin(path: string): void {
  projectPath = path
}

const shortened = (message: string): string =>
  projectPath && message.startsWith(projectPath)
    ? message.replace(`${projectPath}/`, '').replace(`${projectPath}\\`, '')
    : message

/** Stays until it is dismissed, or pushed out by newer ones. The same message shows once. */
export function notifyError(error: unknown): void {
  if (isCancelled(error) || error instanceof ConnectionLost) return
  const message = shortened(messageOf(error))
  errorsShown = [...errorsShown.filter((other) => other !== message), message]
  for (const oldest of errorsShown.splice(0, errorsShown.length - KEPT_ERRORS)) notifications.hide(oldest)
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
export function Problem({ children, ...alert }: AlertProps) {
  const styles = { icon: { marginInlineEnd: 6 }, message: { ...wrapping, fontSize: 12.5 } }
  return (
    <Alert color="red" p="xs" icon={<TriangleAlert size={16} />} styles={styles} {...alert}>
      {typeof children === 'string' ? shortened(children) : children}
    </Alert>
  )
}
