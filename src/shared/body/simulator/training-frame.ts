// The frames that the starter model learns from: anyone, in any pose, before any Kinect.
import { CAMERA_PRESETS, type Camera } from '../../depth/camera'
import { pointAt } from '../../depth/frame'
import { dot } from '../../depth/vector'
import { clamp } from '../../numbers'
import { Random } from '../../random'
import { randomBuild } from './build'
import { cycle } from './motion'
import type { SensorNoise } from './noise'
import { type Limb, mirrorPose, narrowStance, type Pose, STANDING, varyPose } from './pose'
import { ACTIVITIES } from './repertoire'
import { type SimulatedFrame, Simulator } from './simulator'

/** Kinect v1 at half its resolution, as Microsoft's SDK gives it. */
export const SMALL_CAMERA: Camera = {
  width: 320,
  height: 240,
  fx: 286,
  fy: 286,
  cx: 160,
  cy: 120,
  unitsPerMetre: 1000,
  mirrored: true,
}

const SENSORS: readonly (readonly [Camera, SensorNoise])[] = [
  [SMALL_CAMERA, 'kinect1'],
  [SMALL_CAMERA, 'kinect1'],
  [SMALL_CAMERA, 'kinect1'],
  [CAMERA_PRESETS.kinect1, 'kinect1'],
  [CAMERA_PRESETS.kinect2, 'kinect2'],
  [CAMERA_PRESETS.kinect2, 'kinect2'],
]

function momentOfActivity(random: Random): Pose {
  const keys = random.pick(Object.values(ACTIVITIES))
  const moment = cycle(keys, 1)(random.uniform(0, keys.length))
  return random.chance(0.5) ? mirrorPose(moment) : moment
}

const anyArm = (random: Random): Limb => [
  random.uniform(5, 165),
  random.uniform(-15, 115),
  random.uniform(0, 130),
  random.uniform(-70, 60),
]

function randomPose(random: Random): Pose {
  const pose = { ...(random.chance(0.1) ? STANDING : momentOfActivity(random)) }
  if (random.chance(0.15)) {
    const { leftArm, rightArm } = momentOfActivity(random)
    Object.assign(pose, { leftArm, rightArm })
  }
  if (random.chance(0.08)) pose.leftArm = anyArm(random)
  if (random.chance(0.08)) pose.rightArm = anyArm(random)
  return narrowStance(varyPose(pose, random, random.uniform(0.7, 1.6)), random.uniform(-2, 5))
}

/** One person with the background removed. The same seed gives the same frame. */
export function randomTrainingFrame(seed: number): SimulatedFrame {
  const random = new Random(seed)
  const [camera, noise] = random.pick(SENSORS)
  const build = randomBuild(random)
  const pose = randomPose(random)
  const z = random.chance(0.2) ? random.uniform(1.2, 2.4) : random.uniform(2.4, random.chance(0.7) ? 3.4 : 4.5)
  // Most people stand well inside the picture; some are cut by its side.
  const x = random.uniform(-1, 1) * (random.chance(0.08) ? 0.95 : 0.35) * ((z * camera.width) / 2 / camera.fx)
  const turnDegrees = random.chance(0.3) ? random.uniform(-75, 75) : random.normal(0, 10)
  const heightMetres = random.chance(0.15) ? random.uniform(1.5, 2.2) : random.uniform(0.6, 1.5)
  const aimMetres = build.size * (z < 2.4 ? random.uniform(0.8, 1.35) : random.normal(0.9, 0.1))
  const tiltDegrees = clamp((Math.atan2(heightMetres - aimMetres, z) * 180) / Math.PI, -20, 30)
  const mount = { heightMetres, tiltDegrees, rollDegrees: random.normal(0, 1.5) }
  const actors = [{ build, motion: () => pose, x, z, turnDegrees }]
  const simulator = new Simulator({ camera, noise, mount, actors, seed })
  const simulated = simulator.frameAt(0)
  if (random.chance(0.4)) cutAtFloor(simulated, simulator, random.uniform(0.02, 0.1))
  return simulated
}

/** Removing the floor takes the soles with it, and sometimes the feet. */
function cutAtFloor({ frame, labels, mask }: SimulatedFrame, { floor }: Simulator, metres: number): void {
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (!mask[pixel] || dot(floor.normal, pointAt(frame, pixel)) + floor.offset > metres) continue
    frame.depthMm[pixel] = labels[pixel] = mask[pixel] = 0
  }
}
