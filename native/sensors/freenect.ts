// libfreenect, called through koffi. The library can end or crash its process, so only a capture process loads it.
import { createRequire } from 'node:module'
import { promisify } from 'node:util'
import type Koffi from 'koffi'

const LIBRARY_NAMES = [
  'libfreenect.so.0.5',
  'libfreenect.so.0',
  'libfreenect.dylib',
  '/opt/homebrew/lib/libfreenect.dylib',
  '/usr/local/lib/libfreenect.dylib',
]
const CAMERA_ALONE = 2
const VGA = 1
const PIXELS = 640 * 480
const DEPTH_FORMATS = { disparity: 0, millimetres: 5 }
const POLL_TIMEOUT = { seconds: 0, microseconds: 100_000 }

type DepthFormat = keyof typeof DEPTH_FORMATS

function loadLibrary(koffi: typeof Koffi) {
  for (const name of LIBRARY_NAMES) {
    try {
      return koffi.load(name)
    } catch {
      // Each system has its own name for it.
    }
  }
  throw new Error('libfreenect was not found')
}

/** Throws where the library is missing. */
export function loadFreenect() {
  const koffi: typeof Koffi = createRequire(import.meta.url)('koffi')
  const library = loadLibrary(koffi)
  koffi.struct('Timeout', { seconds: 'long', microseconds: 'long' })
  koffi.struct('FrameMode', {
    reserved: 'uint32_t',
    resolution: 'int',
    format: 'int',
    bytes: 'int32_t',
    width: 'int16_t',
    height: 'int16_t',
    dataBits: 'int8_t',
    paddingBits: 'int8_t',
    frameRate: 'int8_t',
    isValid: 'int8_t',
  })
  const depthCallback = koffi.pointer(koffi.proto('void OnDepth(void *device, void *depth, uint32_t ticks)'))
  const depthImage = koffi.array('uint16_t', PIXELS, 'Typed')
  const call = (declaration: string, ...args: unknown[]) => library.func(declaration)(...args)
  const poll = promisify(library.func('int freenect_process_events_timeout(void *, Timeout *)').async)

  /**
   * Streams the first sensor's depth until `signal` stops it, and says how it ended. `ticks` count at 60 MHz, and wrap.
   */
  async function stream(
    format: DepthFormat,
    onDepth: (depth: Uint16Array, ticks: number) => void,
    signal: AbortSignal,
  ): Promise<'stopped' | 'absent' | 'refused' | 'lost'> {
    const [contexts, devices] = [[null], [null]]
    if (call('int freenect_init(_Out_ void **, void *)', contexts, null) < 0) return 'refused'
    const [context] = contexts
    // Newer models need firmware for their motor, which is not wanted anyway.
    call('void freenect_select_subdevices(void *, int)', context, CAMERA_ALONE)
    if (call('int freenect_num_devices(void *)', context) < 1) return 'absent'
    if (call('int freenect_open_device(void *, _Out_ void **, int)', context, devices, 0) < 0) return 'refused'
    const [device] = devices
    const mode = call('FrameMode freenect_find_depth_mode(int, int)', VGA, DEPTH_FORMATS[format])
    if (call('int freenect_set_depth_mode(void *, FrameMode)', device, mode) < 0) return 'refused'
    // The pointer is good only during the callback, and Electron allows no view of it: decoding copies.
    const copy = (_device: unknown, depth: unknown, ticks: number) => onDepth(koffi.decode(depth, depthImage), ticks)
    call('void freenect_set_depth_callback(void *, OnDepth *)', device, koffi.register(copy, depthCallback))
    if (call('int freenect_start_depth(void *)', device) < 0) return 'refused'
    // Polling blocks, so it is done on another thread while this one passes frames on.
    while (!signal.aborted) if ((await poll(context, POLL_TIMEOUT)) < 0) return 'lost'
    call('int freenect_stop_depth(void *)', device)
    call('int freenect_close_device(void *)', device)
    call('int freenect_shutdown(void *)', context)
    return 'stopped'
  }

  return { stream }
}
