// The time spent on each frame. A pause longer than a good look at the frame is a break, and does not count.
import { keyOf, type Place } from '../../shared/api/label'

const LONGEST_PAUSE_SECONDS = 15

const spent = new Map<string, number>()
let last: { key: string; at: number } | undefined

/** Call it whenever the user does something. Returns the seconds spent on `place` so far. */
export function clock(place: Place): number {
  const now = { key: keyOf(place), at: performance.now() / 1000 }
  if (last) spent.set(last.key, (spent.get(last.key) ?? 0) + Math.min(now.at - last.at, LONGEST_PAUSE_SECONDS))
  last = now
  return spent.get(now.key) ?? 0
}
