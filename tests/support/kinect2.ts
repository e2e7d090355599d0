import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SimulatedFrame } from '../../src/shared/body/simulator/simulator'

/** In the order of Microsoft's JointType, under Limn's names. */
const JOINT_TYPES = `HipCenter Spine Neck Head ShoulderLeft ElbowLeft WristLeft HandLeft ShoulderRight ElbowRight
  WristRight HandRight HipLeft KneeLeft AnkleLeft FootLeft HipRight KneeRight AnkleRight FootRight ShoulderCenter
  HandTipLeft ThumbLeft HandTipRight ThumbRight`.split(/\s+/)

/** A unit that differs from the typical one. */
export const LENS = { fx: 361.5, fy: 362.5, cx: 255.2, cy: 208.7 }

function sdkJoint(point, jointType) {
  if (!point)
    return { depthX: 'Infinity', depthY: 'Infinity', cameraX: 0, cameraY: 0, cameraZ: 0, jointType, trackingState: 0 }
  const [cameraX, cameraY, cameraZ] = point
  const [x, y] = [cameraX / cameraZ, cameraY / cameraZ]
  const r2 = x * x + y * y
  const distortion = 1 + 0.084 * r2 - 0.272 * r2 ** 2 + 0.102 * r2 ** 3
  const [depthX, depthY] = [(LENS.cx + LENS.fx * x * distortion) / 512, (LENS.cy - LENS.fy * y * distortion) / 424]
  return { depthX, depthY, cameraX, cameraY, cameraZ, jointType, trackingState: 2 }
}

/** The environment in which a capture process finds a Kinect v2 that goes round these frames. */
export function fakeKinect2(folder: string, filmed: SimulatedFrame[], { count = 1e9, floor, hangOnClose = false }) {
  mkdirSync(folder, { recursive: true })
  const frames = filmed.map(({ frame, bodies }, index) => {
    const depth = join(folder, `${index}.raw`)
    writeFileSync(depth, frame.depthMm)
    const slots = Array.from({ length: 6 }, (_, bodyIndex) => {
      const body = bodies[bodyIndex - 2]
      if (!body) return { bodyIndex, tracked: false }
      const joints = JOINT_TYPES.map((name, type) => sdkJoint(body.joints[name], type))
      return { bodyIndex, tracked: true, trackingId: `7205759403792${8000 + bodyIndex}`, joints }
    })
    // The SDK has no floor at first.
    const [x, y, z, w] = index ? [...floor.normal, floor.offset] : [0, 0, 0, 0]
    return { depth, body: { bodies: slots, floorClipPlane: { x, y, z, w } } }
  })
  const [script, log] = [join(folder, 'script.json'), join(folder, 'log.txt')]
  writeFileSync(script, JSON.stringify({ frames, count, log, hangOnClose }))
  writeFileSync(log, '')
  const preload = JSON.stringify(join(import.meta.dirname, 'fake-kinect2.cjs'))
  return { log, env: { FAKE_KINECT2: script, NODE_OPTIONS: `--require ${preload}` } }
}
