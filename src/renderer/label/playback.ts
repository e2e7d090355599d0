import { DEFAULT_FRAMES_PER_SECOND } from '../../shared/formats/times-csv'
import { clamp } from '../../shared/numbers'
import { notifyError } from '../ui/notices'
import { goToIndex } from './actions'
import { setSettings } from './settings'
import { desk, label } from './workbench'

/** A gap in the recording is not waited out. */
const LONGEST_WAIT_MS = 500

/** Plays at the session's own rate, leaving frames out if they cannot be shown that fast. Returns the stop. */
export function play(): () => void {
  const { timeline, place } = desk.state
  if (place?.frame === timeline?.frames.at(-1)) goToIndex(0)
  let seconds: number[] = []
  const keep = (times: number[]) => {
    seconds = times
  }
  if (place) label.times(place.session).then(keep, notifyError)
  const msAfter = (index: number) =>
    clamp(1000 * (seconds[index + 1] - seconds[index] || 1 / DEFAULT_FRAMES_PER_SECOND), 1, LONGEST_WAIT_MS)

  let playedTo = performance.now()
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick)
    const { timeline, place, open, problem } = desk.state
    if (!timeline || !place || (open?.place.frame !== place.frame && !problem)) return
    let index = timeline.frames.indexOf(place.frame)
    if (index === timeline.frames.length - 1) return setSettings({ playing: false })
    playedTo = Math.max(playedTo, now - 2 * LONGEST_WAIT_MS)
    while (playedTo + msAfter(index) <= now) playedTo += msAfter(index++)
    goToIndex(index)
  })
  return () => cancelAnimationFrame(request)
}
