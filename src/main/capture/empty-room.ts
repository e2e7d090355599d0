import { on } from 'node:events'
import type { Capture } from './capture'
import type { SourceFrame } from './source'

const FRAMES = 12

/** The nearest reading of each pixel over a few frames, so that flickering edges and holes count as room too. */
export async function takeEmptyRoom(capture: Capture, signal: AbortSignal): Promise<Uint16Array> {
  let nearest: Uint16Array | undefined
  let taken = 0
  for await (const [frame] of on(capture, 'frame', { signal })) {
    const { depth, bodies } = frame as SourceFrame
    // They would be cut out of every later frame in which they stood there.
    if (bodies?.length) throw new Error('The sensor still sees somebody, so the room was not captured.')
    nearest ??= depth.slice()
    for (let pixel = 0; pixel < depth.length; pixel++) {
      if (depth[pixel] && (!nearest[pixel] || depth[pixel] < nearest[pixel])) nearest[pixel] = depth[pixel]
    }
    if (++taken === FRAMES) break
  }
  return nearest as Uint16Array
}
