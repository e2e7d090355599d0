// From a build and a pose to bones, and to joints where a Kinect's skeleton has them.
// Lengths are those of a 1.75 m adult who faces −z, with the hips above the origin.
import { add, along, cross, dot, normalise, rotate, scale, subtract, type Vec3 } from '../../depth/vector'
import { clamp } from '../../numbers'
import type { FullJoints, Side } from '../skeleton'
import type { Build } from './build'
import type { Bend, Limb, Pose } from './pose'

/** A rigid stretch of the trunk. */
export interface Segment {
  /** Where the ground below it would be, were the person standing straight. */
  origin: Vec3
  right: Vec3
  up: Vec3
  forward: Vec3
}

/** Shoulder, elbow, wrist and hand; or hip, knee, ankle and foot. */
export interface LimbBones {
  root: Vec3
  middle: Vec3
  end: Vec3
  tip: Vec3
  /** The axis of the elbow or knee. */
  hinge: Vec3
}

export interface Rig {
  pelvis: Segment
  waist: Segment
  chest: Segment
  head: Segment
  arms: Record<Side, LimbBones>
  legs: Record<Side, LimbBones>
  joints: FullJoints
}

export const HEIGHTS = { ankle: 0.1, hip: 0.965, waist: 1.08, chest: 1.24, shoulder: 1.36, neck: 1.5 }

const DEGREE = Math.PI / 180
const UPRIGHT: Segment = { origin: [0, 0, 0], right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1] }

/** The point of a segment that is at these offsets in a person standing straight. */
export const pointOn = (
  { origin, right, up, forward }: Segment,
  rightwards: number,
  height: number,
  forwards: number,
): Vec3 => along(along(along(origin, right, rightwards), up, height), forward, forwards)

function bendAt(below: Segment, height: number, [forwards, sideways, twist]: Bend, share = 1): Segment {
  const turn = (axis: Vec3) => {
    const twisted = rotate(axis, below.up, -twist * share * DEGREE)
    return rotate(rotate(twisted, below.forward, sideways * share * DEGREE), below.right, -forwards * share * DEGREE)
  }
  const up = turn(below.up)
  return {
    origin: along(pointOn(below, 0, height, 0), up, -height),
    right: turn(below.right),
    up,
    forward: turn(below.forward),
  }
}

/** The directions of a limb's two bones. Elbows `fold` forwards (1) and knees backwards (−1). */
function aim({ right, up, forward }: Segment, outwards: number, [raise, heading, flex, roll]: Limb, fold: number) {
  const down = scale(up, -1)
  const towards = along(scale(right, outwards * Math.cos(heading * DEGREE)), forward, Math.sin(heading * DEGREE))
  const swing = cross(down, towards)
  const upper = rotate(down, swing, raise * DEGREE)
  const front = rotate(rotate(forward, swing, raise * DEGREE), upper, -outwards * roll * DEGREE)
  const hinge = cross(upper, front)
  return { upper, lower: rotate(upper, hinge, fold * flex * DEGREE), hinge }
}

/** Moves a point of an arm out of the trunk, so that arms rest on a wide body rather than sink into it. */
function outsideTrunk(point: Vec3, waist: Segment, build: Build): Vec3 {
  const offset = subtract(point, waist.origin)
  const [x, height, z] = [dot(offset, waist.right), dot(offset, waist.up), dot(offset, waist.forward)]
  const halfWidth = 0.165 * build.girth + 0.018 + build.shirt / 2
  const halfDepth = 0.115 * build.girth + 0.035 + build.belly + build.shirt
  const reach = Math.hypot(x / halfWidth, z / halfDepth)
  const beside = clamp(Math.min(height - 0.6, 1.5 - height) / 0.12, 0, 1)
  const push = 1 + beside * Math.max(0, 1 / Math.max(reach, 0.3) - 1)
  return pointOn(waist, x * push, height, z * push)
}

function armOf(chest: Segment, waist: Segment, build: Build, outwards: number, limb: Limb): LimbBones {
  const { upper, lower, hinge } = aim(chest, outwards, limb, 1)
  // The shoulder blade follows the arm upwards and forwards.
  const lift = (1 + dot(upper, chest.up)) / 2
  const sideways = outwards * (0.172 * build.shoulders - 0.02 * lift)
  const root = pointOn(chest, sideways, HEIGHTS.shoulder + 0.1 * lift, 0.035 * dot(upper, chest.forward) - 0.01)
  const reachFrom = (from: Vec3, direction: Vec3, metres: number) => {
    const clear = outsideTrunk(along(from, direction, metres * build.arms), waist, build)
    return along(from, normalise(subtract(clear, from)), metres * build.arms)
  }
  const middle = reachFrom(root, upper, 0.27)
  const end = reachFrom(middle, lower, 0.24)
  return { root, middle, end, tip: reachFrom(end, normalise(subtract(end, middle)), 0.08), hinge }
}

function legOf(pelvis: Segment, stance: Segment, build: Build, outwards: number, limb: Limb): LimbBones {
  const { upper, lower, hinge } = aim(stance, outwards, limb, -1)
  const root = pointOn(pelvis, outwards * 0.08 * build.hips, HEIGHTS.hip, 0)
  const middle = along(root, upper, 0.455 * build.legs)
  const end = along(middle, lower, 0.41 * build.legs)
  // An ankle keeps the sole level for as long as it can.
  const square = cross(hinge, lower)
  const toes = normalise([square[0], square[1] - clamp(square[1], -0.55, 0.35), square[2]])
  return { root, middle, end, tip: along(along(end, toes, 0.07), cross(hinge, toes), -0.06), hinge }
}

export function rigOf(build: Build, pose: Pose): Rig {
  const stance = bendAt(UPRIGHT, HEIGHTS.hip, [0, 0, pose.pelvis[2] / 2])
  const pelvis = bendAt(UPRIGHT, HEIGHTS.hip, pose.pelvis)
  const waist = bendAt(pelvis, HEIGHTS.waist, pose.spine, 0.5)
  const chest = bendAt(waist, HEIGHTS.chest, pose.spine, 0.5)
  const head = bendAt(chest, HEIGHTS.neck, pose.neck)
  const arms = {
    Left: armOf(chest, waist, build, -1, pose.leftArm),
    Right: armOf(chest, waist, build, 1, pose.rightArm),
  }
  const legs = {
    Left: legOf(pelvis, stance, build, -1, pose.leftLeg),
    Right: legOf(pelvis, stance, build, 1, pose.rightLeg),
  }
  const joints = {
    HipCenter: pointOn(pelvis, 0, 1.045, 0.01),
    Spine: pointOn(waist, 0, 1.11, -0.03),
    ShoulderCenter: pointOn(chest, 0, 1.47, -0.01),
    Head: pointOn(head, 0, HEIGHTS.neck + 0.15 * build.head, 0.005),
    ShoulderLeft: arms.Left.root,
    ElbowLeft: arms.Left.middle,
    WristLeft: arms.Left.end,
    HandLeft: arms.Left.tip,
    ShoulderRight: arms.Right.root,
    ElbowRight: arms.Right.middle,
    WristRight: arms.Right.end,
    HandRight: arms.Right.tip,
    HipLeft: legs.Left.root,
    KneeLeft: legs.Left.middle,
    AnkleLeft: legs.Left.end,
    FootLeft: legs.Left.tip,
    HipRight: legs.Right.root,
    KneeRight: legs.Right.middle,
    AnkleRight: legs.Right.end,
    FootRight: legs.Right.tip,
  }
  return { pelvis, waist, chest, head, arms, legs, joints }
}

/** The point of the floor that the rig stands on: under the lower foot, midway between the two. */
export function footing({ legs: { Left, Right } }: Rig): Vec3 {
  const [x, , z] = scale(add(Left.end, Right.end), 0.5)
  return [x, Math.min(Left.end[1], Right.end[1]) - HEIGHTS.ankle, z]
}
