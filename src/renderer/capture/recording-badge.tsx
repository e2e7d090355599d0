import { Button } from '@mantine/core'
import { Circle } from 'lucide-react'
import { goTo } from '../app/navigation'
import { duration } from '../ui/words'
import { useCapture } from './store'

// A recording fills the disk for as long as nobody stops it, and closing the desktop's window ends it.
addEventListener('beforeunload', (event) => useCapture.getState()?.recording && event.preventDefault())

/** Keeps a recording in sight from every screen. */
export function RecordingBadge() {
  const seconds = useCapture((view) => view?.recording && Math.floor(view.recording.seconds))
  if (seconds === undefined) return null
  const dot = <Circle size={10} fill="var(--mantine-color-red-6)" stroke="none" />
  return (
    <Button variant="subtle" color="gray" fw={500} leftSection={dot} onClick={() => goTo('capture')}>
      Recording · {duration(seconds)}
    </Button>
  )
}
