import { Button, type ButtonProps, Text, Tooltip } from '@mantine/core'
import { Circle, Square } from 'lucide-react'
import { type Shortcut, useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { ShortcutHint } from '../ui/keys'
import { capture, useCapture, useIsBusy } from './store'

interface Props extends ButtonProps {
  shortcuts: Record<'record' | 'cancel', Shortcut>
  /** Without it, the button is disabled. */
  onRecord?(): unknown
  tipPosition?: 'left'
}

/** Starts a recording, and then stops it or cancels its countdown. */
export function RecordButton({ shortcuts, onRecord, tipPosition, children, ...button }: Props) {
  const { state, countdown } = useCapture() ?? {}
  const { readOnly } = useProject()
  const busy = useIsBusy()
  const start = state === 'streaming' && !readOnly ? onRecord : undefined
  const stop = () => capture.stop()
  useShortcuts(shortcuts, { record: busy ? stop : start, cancel: countdown && stop })
  const Icon = busy ? Square : Circle
  return (
    <Tooltip position={tipPosition} label={<ShortcutHint {...shortcuts.record} />}>
      <Button
        {...button}
        variant={busy ? 'default' : 'filled'}
        color="red.9"
        leftSection={<Icon size={12} fill="currentColor" />}
        disabled={!busy && !start}
        onClick={busy ? stop : start}
      >
        <Text span inherit truncate maw={200} lh={1.4}>
          {busy ? (countdown ? 'Cancel' : 'Stop') : children}
        </Text>
      </Button>
    </Tooltip>
  )
}
