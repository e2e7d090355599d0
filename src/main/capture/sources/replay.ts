import { setTimeout as sleep } from 'node:timers/promises'
import { FileError } from '../../../shared/errors'
import { clamp } from '../../../shared/numbers'
import { peopleHints } from '../../project/people'
import { Session } from '../../project/session'
import { type FrameSource, nowSeconds, SENSOR_RATE } from '../source'

/** A session's longer gaps are shortened to this. */
const LONGEST_PAUSE_SECONDS = 1

/** Plays a session round and round at its own rate. Frames that are late or damaged are passed over. */
export const stream: FrameSource<{ path: string }> = async ({ path }, deliver, signal) => {
  const session = await Session.open(path)
  const { frames } = session
  if (!frames.length) throw new FileError(path, 'the session has no frames')
  const camera = { ...session.camera, unitsPerMetre: 1000 }
  const times = await Promise.all(frames.map((frame) => session.secondsAt(frame)))
  const pauseAfter = (index: number) =>
    index + 1 < times.length ? clamp(times[index + 1] - times[index], 0.001, LONGEST_PAUSE_SECONDS) : 1 / SENSOR_RATE
  const began = nowSeconds()
  let [hasSkeleton, failures] = [false, 0]

  for (let count = 0, seconds = 0; !signal.aborted; seconds += pauseAfter(count++ % frames.length)) {
    const index = count % frames.length
    if (count && nowSeconds() > began + seconds + pauseAfter(index)) continue
    const storedAs = frames[index]
    const { bodies = [], ...hints } = await peopleHints(session, storedAs, { useSkeleton: true })
    const frame = await session.readFrame(storedAs).catch((error) => {
      if (++failures >= Math.min(frames.length, SENSOR_RATE)) throw error
    })
    if (!frame) continue
    failures = 0
    hasSkeleton ||= bodies.length > 0
    await sleep(Math.max(0, 1000 * (began + seconds - nowSeconds())))
    await deliver({
      count,
      seconds,
      camera,
      depth: frame.depthMm,
      bodies: hasSkeleton ? bodies : undefined,
      hints,
      storedAs,
    })
  }
}
