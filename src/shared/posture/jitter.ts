// A pose as another person might hold it before another sensor.
import { BONES } from '../body/skeleton'
import { add, length, normalise, scale, type Vec3 } from '../depth/vector'
import type { Random } from '../random'
import { jointAt, POSE_LENGTH, type Pose, startOf, vectorOf } from './pose'

/** Standard deviations, in degrees. */
interface Jitter {
  boneJitter: number
  turnJitter: number
}

const LENGTH_DEVIATION = 0.08
const RADIANS = Math.PI / 180

function turn(pose: Pose, first: number, second: number, radians: number): void {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)]
  for (let start = 0; start < POSE_LENGTH; start += 3) {
    const [a, b] = [pose[start + first], pose[start + second]]
    pose[start + first] = a * cos - b * sin
    pose[start + second] = a * sin + b * cos
  }
}

/** Swings and stretches each bone, then turns and tips the whole body about its hips, which end at the origin. */
export function jittered(pose: Pose, { boneJitter, turnJitter }: Jitter, random: Random): Pose {
  const moved = new Float32Array(POSE_LENGTH)
  const swing = () => random.normal(0, boneJitter * RADIANS)
  for (const bone of BONES) {
    const vector = vectorOf(pose, bone)
    const direction: Vec3 = normalise(add(normalise(vector), [swing(), swing(), swing()]))
    const stretched = scale(direction, length(vector) * random.normal(1, LENGTH_DEVIATION))
    moved.set(add(jointAt(moved, bone[0]), stretched), startOf(bone[1]))
  }
  turn(moved, 0, 2, random.normal(0, turnJitter * RADIANS))
  turn(moved, 1, 2, random.normal(0, (turnJitter / 2) * RADIANS))
  turn(moved, 0, 1, random.normal(0, (turnJitter / 4) * RADIANS))
  return moved
}
