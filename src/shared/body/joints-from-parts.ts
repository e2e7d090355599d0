// A Kinect-like skeleton from part labels. As in Shotton et al. (CVPR 2011), a joint is a place on the labelled
// surface pushed back into the body. Elbows and knees are where two parts meet, hands and feet where a limb ends.
import { project } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'
import type { People, Person } from '../depth/people'
import {
  add,
  along,
  centroid,
  cross,
  distance,
  dot,
  lerp,
  normalise,
  scale,
  subtract,
  type Vec3,
} from '../depth/vector'
import { clamp, quantile } from '../numbers'
import { PartPoints } from './part-points'
import { Part } from './parts'
import { type Body, type Joints, SIDES, type Side } from './skeleton'

/** Fewer sampled points than this say nothing. */
const FEWEST_POINTS = 3

interface Trunk {
  neck: Vec3
  head: Vec3
  hips: Vec3
  up: Vec3
  right: Vec3
  forward: Vec3
  /** A multiple of a 1.75 m adult's. */
  size: number
}

/** The middle of some surface points, `metres` further along the line of sight. */
function behind(points: readonly Vec3[], metres: number): Vec3 | undefined {
  if (points.length < FEWEST_POINTS) return undefined
  const middle = centroid(points)
  return along(middle, normalise(middle), metres)
}

/** The points between two quantiles of distance from `anchor`. */
function band(points: readonly Vec3[], anchor: Vec3, from: number, to: number): Vec3[] {
  if (!points.length) return []
  const distances = points.map((point) => distance(point, anchor))
  const [least, most] = [quantile(distances, from), quantile(distances, to)]
  return points.filter((_, index) => distances[index] >= least && distances[index] <= most)
}

const directionFrom = (from: Vec3, to: Vec3) => normalise(subtract(to, from))
const outwardsOf = (side: Side) => (side === 'Left' ? -1 : 1)

function trunkOf(points: PartPoints): Trunk | undefined {
  const { parts } = points
  const middle = behind(parts[Part.Torso], 0.095)
  if (!middle) return undefined
  const head = behind(parts[Part.Head], 0.08) ?? add(middle, [0, 0.45, 0])
  const collar = behind(points.seam(Part.Head, Part.Torso), 0.06)
  const neck = collar ? lerp(collar, middle, 0.08) : lerp(middle, head, 0.62)
  const groin = behind(
    [...points.seam(Part.Torso, Part.LeftUpperLeg), ...points.seam(Part.Torso, Part.RightUpperLeg)],
    0.075,
  )
  const thighs = behind([...parts[Part.LeftUpperLeg], ...parts[Part.RightUpperLeg]], 0.06)
  // Standing, the hips are above where the thighs begin; sitting or squatting, they are hidden behind the lap.
  const folded = groin && thighs ? clamp(1 - dot(directionFrom(neck, groin), directionFrom(groin, thighs)), 0, 1) : 0
  const hips = groin ? lerp(groin, neck, 0.185 - 0.22 * folded) : lerp(neck, middle, 1.7)
  const up = directionFrom(hips, neck)

  // Both shoulders and both thighs vote; with none, the person is taken to face the sensor.
  let across: Vec3 = [0.05, 0, 0]
  for (const [left, right, anchor] of [
    [Part.LeftUpperArm, Part.RightUpperArm, neck],
    [Part.LeftUpperLeg, Part.RightUpperLeg, hips],
  ] as const) {
    const [from, to] = [left, right].map((part) => behind(band(parts[part], anchor, 0, 0.3), 0))
    if (from && to) across = add(across, subtract(to, from))
  }
  const right = normalise(along(across, up, -dot(across, up)))
  return {
    neck,
    head,
    hips,
    up,
    right,
    forward: cross(up, right),
    size: clamp(distance(hips, head) / 0.65, 0.55, 1.15),
  }
}

/** Where two parts of a limb meet: at their seam, or if that is hidden, between their facing ends. */
function meeting(points: PartPoints, upper: number, lower: number, root: Vec3, inside: number): Vec3 | undefined {
  const upperEnd = behind(band(points.parts[upper], root, 0.8, 1), inside)
  // A folded limb touches itself all along; the joint is at the far end of that seam.
  const seam = behind(band(points.seam(upper, lower), root, 0.2, 1), inside)
  return seam ?? upperEnd ?? behind(band(points.parts[lower], root, 0, 0.25), inside)
}

function armOf(points: PartPoints, { neck, up, right, size }: Trunk, side: Side): Joints {
  const [upper, lower] = [Part[`${side}UpperArm`], Part[`${side}LowerArm`]]
  const usual = along(along(neck, right, outwardsOf(side) * 0.17 * size), up, -0.095 * size)
  const shoulder = lerp(usual, behind(band(points.parts[upper], neck, 0, 0.25), 0.045) ?? usual, 0.4)
  const elbow = meeting(points, upper, lower, shoulder, 0.035) ?? along(shoulder, up, -0.27 * size)
  const farEnd = behind(band(points.parts[lower], elbow, 0.68, 0.98), 0.015) ?? lerp(shoulder, elbow, 2.15)
  // A forearm that looks too short goes on behind something.
  const hand = along(elbow, directionFrom(elbow, farEnd), Math.max(distance(elbow, farEnd), 0.26 * size))
  const wrist = lerp(hand, elbow, 0.22)
  return { [`Shoulder${side}`]: shoulder, [`Elbow${side}`]: elbow, [`Wrist${side}`]: wrist, [`Hand${side}`]: hand }
}

function legOf(points: PartPoints, { hips, up, right, forward, size }: Trunk, side: Side): Joints {
  const [upper, lower] = [Part[`${side}UpperLeg`], Part[`${side}LowerLeg`]]
  const hip = along(hips, right, outwardsOf(side) * 0.078 * size)
  const kneecap = meeting(points, upper, lower, hip, 0.052)
  const knee = kneecap ? lerp(kneecap, hip, 0.04) : along(hip, up, -0.47 * size)
  const lowShin = behind(band(points.parts[lower], knee, 0.55, 0.9), 0.05)
  const shin = lowShin ? directionFrom(knee, lowShin) : directionFrom(hip, knee)
  // Feet are often lost with the floor, so a shin is as long as the person's size says.
  const ankle = along(knee, shin, 0.37 * size)
  const foot = add(along(ankle, forward, 0.06 * size), scale(shin, 0.055 * size))
  return { [`Hip${side}`]: hip, [`Knee${side}`]: knee, [`Ankle${side}`]: ankle, [`Foot${side}`]: foot }
}

/** A guess further than this outside the picture, as a share of its size, is left untracked. */
const BEYOND_PICTURE = 0.12

/**
 * One person's 20 joints. A hidden limb is taken to hang straight, as a Kinect would infer it. Joints well outside
 * the picture are left out, and so are all of them when no torso is seen.
 */
export function jointsFromParts(frame: DepthFrame, labels: Uint8Array, mask: Uint8Array, person: Person): Joints {
  const points = new PartPoints(frame, labels, mask, person)
  const trunk = trunkOf(points)
  if (!trunk) return {}
  const { hips, neck, head, up, forward, size } = trunk
  const joints: Joints = {
    HipCenter: along(hips, up, 0.078 * size),
    Spine: along(along(hips, up, 0.14 * size), forward, -0.04 * size),
    ShoulderCenter: neck,
    Head: along(head, up, 0.03 * size),
  }
  for (const side of SIDES) Object.assign(joints, armOf(points, trunk, side), legOf(points, trunk, side))

  const { camera } = frame
  const nearPicture = (joint: Vec3) => {
    const [u, v] = project(camera, joint)
    return Math.max(Math.abs(u / camera.width - 0.5), Math.abs(v / camera.height - 0.5)) < 0.5 + BEYOND_PICTURE
  }
  return Object.fromEntries(Object.entries(joints).filter(([, joint]) => nearPicture(joint)))
}

/** A body for each person whose torso is seen. The first person's id is "0". */
export function bodiesFromParts(frame: DepthFrame, labels: Uint8Array, { mask, persons }: People): Body[] {
  return persons
    .map((person) => ({ id: String(person.id - 1), joints: jointsFromParts(frame, labels, mask, person) }))
    .filter(({ joints }) => Object.keys(joints).length)
}
