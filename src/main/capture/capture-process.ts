// The inside of a capture process: it runs one source, once, and passes its frames to the parent.
import { messageOf } from '../../shared/errors'
import {
  CLOSE_TIMEOUT_MS,
  type Deliver,
  type FrameSource,
  MissingDriver,
  type SourceFrame,
  type SourceSpec,
} from './source'

export interface Request {
  spec: SourceSpec
  /** Load the driver, and end. */
  probe?: boolean
}

export type Report = { frame: SourceFrame } | { end: { problem?: string; missingDriver?: boolean } }

const SOURCES: Record<SourceSpec['kind'], () => Promise<{ stream: FrameSource<never>; loadDriver?(): unknown }>> = {
  kinect2: () => import('./sources/kinect2'),
  kinect1: () => import('./sources/kinect1'),
  simulated: () => import('./sources/simulated'),
  replay: () => import('./sources/replay'),
  command: () => import('./sources/command'),
}

/** Ten seconds of a sensor. A parent that is further behind sees the frames after them as lost. */
const MOST_UNSENT = 300

const send = (report: Report) => new Promise<void>((sent) => process.send?.(report, () => sent()))

export function serveCapture(): void {
  const stop = new AbortController()
  let unsent = 0
  const deliver: Deliver = async (frame) => {
    if (unsent >= MOST_UNSENT || stop.signal.aborted) return
    unsent++
    await send({ frame })
    unsent--
  }

  // The parent decides when to stop. It does so by hanging up, which a killed parent does too.
  process.on('SIGINT', () => {})
  process.on('disconnect', () => {
    stop.abort()
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), CLOSE_TIMEOUT_MS)
  })
  process.once('message', async ({ spec, probe }: Request) => {
    try {
      const source = await SOURCES[spec.kind]()
      if (probe) source.loadDriver?.()
      else if (!stop.signal.aborted) await source.stream(spec as never, deliver, stop.signal)
      await send({ end: {} })
    } catch (error) {
      await send({ end: { problem: messageOf(error), missingDriver: error instanceof MissingDriver } })
    }
    process.exit()
  })
}
