import { loadFreenect } from '../../../../native/sensors/freenect'
import { CAMERA_PRESETS } from '../../../shared/depth/camera'
import { millimetresOfDisparity } from '../../../shared/formats/disparity'
import { type FrameSource, framesIn, MissingDriver } from '../source'

const TICKS_PER_SECOND = 60e6

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'Install libfreenect: on Debian and Ubuntu, “sudo apt install freenect”.',
  darwin: 'Install libfreenect with “brew install libfreenect”.',
}

const FAULTS = {
  absent: 'No Kinect v1 was found. Plug in its USB cable and its power supply.',
  refused:
    'The Kinect v1 would not open. Close other programs that use it, and check that you may use USB devices (on Linux, the plugdev group).',
  lost: 'The Kinect v1 stopped sending frames. Check its cables.',
}

export function loadDriver() {
  try {
    return loadFreenect()
  } catch {
    throw new MissingDriver(INSTALL[process.platform] ?? 'Limn reads a Kinect v1 on Linux and macOS only.')
  }
}

export const stream: FrameSource = async (_spec, deliver, signal) => {
  // A sensor converts with its own calibration. fakenect's recordings hold disparity, and it aborts if asked for else.
  const format = process.env.FAKENECT_PATH ? 'disparity' : 'millimetres'
  let [count, seconds] = [0, 0]
  let lastTicks: number | undefined

  function onDepth(values: Uint16Array, ticks: number): void {
    const elapsed = ((ticks - (lastTicks ?? ticks)) >>> 0) / TICKS_PER_SECOND
    lastTicks = ticks
    seconds += elapsed
    count += framesIn(elapsed)
    const depth = format === 'disparity' ? millimetresOfDisparity(values) : withoutSaturation(values)
    deliver({ count, seconds, camera: CAMERA_PRESETS.kinect1, depth })
  }

  const end = await loadDriver().stream(format, onDepth, signal)
  if (end !== 'stopped') throw new Error(FAULTS[end])
}

/** libfreenect gives this for anything further away. */
const SATURATED_MM = 10000

function withoutSaturation(depthMm: Uint16Array): Uint16Array {
  for (let pixel = 0; pixel < depthMm.length; pixel++) if (depthMm[pixel] >= SATURATED_MM) depthMm[pixel] = 0
  return depthMm
}
