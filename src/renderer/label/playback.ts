import { clamp } from '../../shared/numbers'
import { goToIndex, stepBy } from './actions'
import { setSettings } from './settings'
import { desk } from './workbench'

/** A gap in the recording is not waited out. */
const LONGEST_WAIT_SECONDS = 0.5

/** Plays at the session's own rate, leaving frames out if they cannot be shown that fast. Returns the stop. */
export function play(): () => void {
  const { timeline, place } = desk.state
  if (place?.frame === timeline?.frames.at(-1)) goToIndex(0)
  let [interval, due] = [1 / 30, performance.now() / 1000]
  let last: { index: number; seconds: number } | undefined
  let request = requestAnimationFrame(function tick(time) {
    request = requestAnimationFrame(tick)
    const { timeline, place, open, problem } = desk.state
    if (!timeline || !place || (open?.place.frame !== place.frame && !problem)) return
    const index = timeline.frames.indexOf(place.frame)
    if (index === timeline.frames.length - 1) return setSettings({ playing: false })
    if (open && last && index > last.index) {
      interval = clamp((open.seconds - last.seconds) / (index - last.index), 0.001, LONGEST_WAIT_SECONDS)
    }
    last = open && { index, seconds: open.seconds }
    const steps = Math.floor(Math.min(time / 1000 - due, 2 * LONGEST_WAIT_SECONDS) / interval)
    if (steps < 1) return
    due = Math.max(due + steps * interval, time / 1000 - interval)
    stepBy(steps)
  })
  return () => cancelAnimationFrame(request)
}
