// Any other camera: a command of the user's that writes frames of little-endian 16-bit depth, row by row, to stdout.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ByteStream } from '../../exchange/byte-stream'
import { type FrameSource, nowSeconds, type SensorCommand } from '../source'

const HAS_PROCESS_GROUPS = process.platform !== 'win32'

export const stream: FrameSource<SensorCommand> = async ({ command, camera }, deliver, signal) => {
  // A group of its own, so that all of a pipeline can be ended.
  const child = spawn(command, {
    shell: true,
    windowsHide: true,
    detached: HAS_PROCESS_GROUPS,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  child.stderr.pipe(process.stderr, { end: false })
  const closed = once(child, 'close')
  const end = () => (HAS_PROCESS_GROUPS && child.pid ? process.kill(-child.pid) : child.kill())
  signal.addEventListener('abort', end)
  child.on('exit', () => signal.removeEventListener('abort', end))

  const output = new ByteStream(child.stdout)
  const frameBytes = 2 * camera.width * camera.height
  let bytes = await output.takeUpTo(frameBytes)
  for (let count = 0; bytes.length === frameBytes && !signal.aborted; count++) {
    await deliver({ count, seconds: nowSeconds(), camera, depth: new Uint16Array(new Uint8Array(bytes).buffer) })
    bytes = await output.takeUpTo(frameBytes)
  }
  if (signal.aborted) return
  const [code, killedBy] = await closed
  if (code !== 0) throw new Error(`The camera’s command failed (${killedBy ?? `exit code ${code}`}).`)
  if (!bytes.length) throw new Error('The camera’s command ended.')
  throw new Error(
    `The camera’s command ended ${bytes.length} bytes into a frame. Check that its frames are ${camera.width}×${camera.height}, at 2 bytes a pixel.`,
  )
}
