import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { type Kinect2Frame, type Kinect2Joint, loadKinect2 } from '../../../../native/sensors/kinect2'
import { type Body, JOINT_NAMES, type Joints, type StoredJointName } from '../../../shared/body/skeleton'
import { CAMERA_PRESETS } from '../../../shared/depth/camera'
import { CameraFit } from '../../../shared/depth/camera-fit'
import type { Plane } from '../../../shared/depth/hints'
import { length, type Vec3 } from '../../../shared/depth/vector'
import { CLOSE_TIMEOUT_MS, type FrameSource, framesIn, MissingDriver, nowSeconds } from '../source'

const { width, height } = CAMERA_PRESETS.kinect2

/** The SDK's order: that of Kinect v1, but with the neck where the shoulders' centre was. */
const JOINT_ORDER: StoredJointName[] = [
  ...JOINT_NAMES.map((name) => (name === 'ShoulderCenter' ? 'Neck' : name)),
  'ShoulderCenter',
  'HandTipLeft',
  'ThumbLeft',
  'HandTipRight',
  'ThumbRight',
]

export function loadDriver() {
  try {
    return loadKinect2()
  } catch (error) {
    if (process.platform !== 'win32') {
      throw new MissingDriver(
        'Microsoft’s Kinect v2 driver is for Windows only. Here, read it through libfreenect2, as “Other camera”.',
      )
    }
    // Where its install script ran before the SDK was there, npm has dropped the package.
    const wasDropped = (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND'
    const then = wasDropped ? ' Then run “npm ci” again, which adds the kinect2 package.' : ''
    throw new MissingDriver(`Install Microsoft’s Kinect for Windows SDK 2.0, on 64-bit Windows.${then}`)
  }
}

const pointOf = ({ cameraX, cameraY, cameraZ }: Kinect2Joint): Vec3 => [cameraX, cameraY, cameraZ]

function jointsOf(sensed: Kinect2Joint[]): Joints {
  const joints: Joints = {}
  sensed.forEach((joint, type) => {
    if (joint.trackingState && pointOf(joint).every(Number.isFinite)) joints[JOINT_ORDER[type]] = pointOf(joint)
  })
  return joints
}

/** The SDK gives all zeros while it has found no floor. */
function floorOf({ floorClipPlane: plane }: Kinect2Frame['body']): Plane | undefined {
  const floor: Plane | undefined = plane && { normal: [plane.x, plane.y, plane.z], offset: plane.w }
  return floor && Math.abs(length(floor.normal) - 1) < 0.01 ? floor : undefined
}

export const stream: FrameSource = async (_spec, deliver, signal) => {
  const Kinect = loadDriver()
  const kinect = new Kinect()
  const fit = new CameraFit(CAMERA_PRESETS.kinect2)
  // Tracking ids have 17 digits, which a spreadsheet would round.
  const bodyIds = new Map<string | undefined, string>()
  let count = 0
  let lastSeconds: number | undefined

  function onFrame({ rawDepth: { buffer }, body }: Kinect2Frame): void {
    // The addon gives no time of its own.
    const seconds = nowSeconds()
    count += framesIn(seconds - (lastSeconds ?? seconds))
    lastSeconds = seconds
    const bodies = body.bodies.flatMap(({ trackingId, joints }): Body[] => {
      if (!joints) return []
      fit.add(joints.map((joint) => ({ point: pointOf(joint), u: joint.depthX * width, v: joint.depthY * height })))
      const id = bodyIds.get(trackingId) ?? String(bodyIds.size)
      bodyIds.set(trackingId, id)
      return [{ id, joints: jointsOf(joints) }]
    })
    const depth = new Uint16Array(buffer.buffer, buffer.byteOffset, width * height)
    deliver({ count, seconds, camera: fit.camera, depth, bodies, hints: { floor: floorOf(body) } })
  }

  if (!kinect.open()) throw new Error('The Kinect v2 would not open. Check it with Microsoft’s Configuration Verifier.')
  try {
    await new Promise((stop, fail) => {
      signal.addEventListener('abort', stop)
      kinect.on('multiSourceFrame', (frame) => {
        // The addon would swallow the error.
        try {
          onFrame(frame)
        } catch (error) {
          fail(error)
        }
      })
      // A frame comes only when every stream asked for has one.
      const frameTypes = Kinect.FrameType.rawDepth | Kinect.FrameType.body
      if (!kinect.openMultiSourceReader({ frameTypes })) throw new Error('The Kinect v2 would not start its depth.')
    })
  } finally {
    // The handler holds the reader's lock, and closing needs it.
    await setImmediate()
    await Promise.race([kinect.close(), sleep(CLOSE_TIMEOUT_MS)])
  }
}
