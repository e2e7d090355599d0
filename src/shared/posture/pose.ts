import { type Body, hasAllJoints, JOINT_NAMES, type JointName, type Joints, SIDES } from '../body/skeleton'
import { add, cross, distance, normalise, subtract, type Vec3 } from '../depth/vector'
import { mean, sum } from '../numbers'

/** From one joint to another. */
export type Segment = readonly [from: JointName, to: JointName]

/** x, y and z of the 20 joints, in metres. */
export type Pose = Float32Array

export const POSE_LENGTH = 3 * JOINT_NAMES.length
export const UP: Vec3 = [0, 1, 0]

const JOINT_STARTS = new Map(JOINT_NAMES.map((name, index) => [name, 3 * index]))
export const startOf = (joint: JointName): number => JOINT_STARTS.get(joint) ?? 0

/** Undefined where a joint is lost. */
export function poseOf(joints: Joints): Pose | undefined {
  if (!hasAllJoints(joints)) return undefined
  const pose = new Float32Array(POSE_LENGTH)
  for (const name of JOINT_NAMES) pose.set(joints[name], startOf(name))
  return pose.every(Number.isFinite) && sizeOf(pose) > 0 ? pose : undefined
}

export function jointAt(pose: Pose, joint: JointName): Vec3 {
  const start = startOf(joint)
  return [pose[start], pose[start + 1], pose[start + 2]]
}

export const oppositeJoint = (joint: JointName): JointName =>
  joint.replace(/Left|Right/, (side) => (side === 'Left' ? 'Right' : 'Left')) as JointName

export const vectorOf = (pose: Pose, [from, to]: Segment): Vec3 => subtract(jointAt(pose, to), jointAt(pose, from))

/** The long bones, whose lengths do not change with the posture. The trunk counts once for each side. */
const SIZE_SEGMENTS = SIDES.flatMap((side): Segment[] => [
  ['HipCenter', 'ShoulderCenter'],
  [`Shoulder${side}`, `Elbow${side}`],
  [`Elbow${side}`, `Wrist${side}`],
  [`Hip${side}`, `Knee${side}`],
  [`Knee${side}`, `Ankle${side}`],
])
/** Their sum for a person about 1.7 m tall. */
const STANDARD_METRES = 3.6

/** 1 for a person of standard size. */
export const sizeOf = (pose: Pose): number =>
  sum(SIZE_SEGMENTS.map(([from, to]) => distance(jointAt(pose, from), jointAt(pose, to)))) / STANDARD_METRES

/** The person's right, up and forward. Up stays the sensor's, so that bending and lying down still show. */
export function bodyAxes(pose: Pose): readonly [Vec3, Vec3, Vec3] {
  const [x, , z] = add(vectorOf(pose, ['ShoulderLeft', 'ShoulderRight']), vectorOf(pose, ['HipLeft', 'HipRight']))
  const right = normalise([x, 0, z])
  return [right, UP, cross(UP, right)]
}

/** Who a tag or a live answer is about, where nobody was named. */
export function nearestBody(bodies: readonly Body[]): Body | undefined {
  const depthOf = ({ joints }: Body) => mean(Object.values(joints).map(([, , z]) => z)) || Number.MAX_VALUE
  return bodies.toSorted((a, b) => depthOf(a) - depthOf(b))[0]
}
