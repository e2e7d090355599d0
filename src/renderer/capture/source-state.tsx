import type { SourceStatus } from '../../shared/api/capture'
import { counted } from '../ui/words'
import classes from './capture.module.css'

const STATES: Record<SourceStatus['state'], [words: string, tone: string]> = {
  closed: ['Closed', 'idle'],
  starting: ['Starting', 'idle'],
  streaming: ['Streaming', 'good'],
  'no frames': ['No frames', 'warning'],
  'no driver': ['No driver', 'idle'],
  'no command': ['Not set up', 'idle'],
  stopped: ['Stopped', 'bad'],
}

/** `people` is the number in the latest frame, where one has been looked at. */
export function SourceState({ state, people }: { state: SourceStatus['state']; people?: number }) {
  const isWatched = state === 'streaming' && people !== undefined
  const [words, tone] = isWatched && !people ? ['No person', 'warning'] : STATES[state]
  return (
    <span className={classes.state} data-tone={tone}>
      {words}
      {isWatched && people > 0 && `, ${counted(people, 'person', 'people')}`}
    </span>
  )
}
