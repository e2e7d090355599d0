import type { Random } from '../../random'

/**
 * An arm or a leg, in degrees.
 * - `raise`: 0 hangs down, 90 is level, 180 points up.
 * - `heading`: where it is raised to; 0 is outwards, 90 forwards, more crosses the body, −90 is backwards.
 * - `flex`: the elbow or the knee; 0 is straight.
 * - `roll`: about the upper limb; positive turns the forearm or the toes inwards.
 */
export type Limb = readonly [raise: number, heading: number, flex: number, roll: number]

/** A turn in degrees: forwards, to the person's right, and about the spine towards their right. */
export type Bend = readonly [forwards: number, sideways: number, twist: number]

export interface Pose {
  pelvis: Bend
  spine: Bend
  neck: Bend
  leftArm: Limb
  rightArm: Limb
  leftLeg: Limb
  rightLeg: Limb
}

export const STANDING: Pose = {
  pelvis: [0, 0, 0],
  spine: [0, 0, 0],
  neck: [0, 0, 0],
  leftArm: [6, 0, 14, 15],
  rightArm: [6, 0, 14, 15],
  leftLeg: [0.5, 0, 3, -8],
  rightLeg: [0.5, 0, 3, -8],
}

/** Standing, but for the changes. `arms` and `legs` set both sides. */
export function pose({ arms, legs, ...changes }: Partial<Pose> & { arms?: Limb; legs?: Limb }): Pose {
  return {
    ...STANDING,
    ...(arms && { leftArm: arms, rightArm: arms }),
    ...(legs && { leftLeg: legs, rightLeg: legs }),
    ...changes,
  }
}

export function mirrorPose({ pelvis, spine, neck, leftArm, rightArm, leftLeg, rightLeg }: Pose): Pose {
  const mirror = ([forwards, sideways, twist]: Bend): Bend => [forwards, -sideways, -twist]
  return {
    pelvis: mirror(pelvis),
    spine: mirror(spine),
    neck: mirror(neck),
    leftArm: rightArm,
    rightArm: leftArm,
    leftLeg: rightLeg,
    rightLeg: leftLeg,
  }
}

const DEGREE = Math.PI / 180

/** `raise` and `heading` as a point on a plane, where a straight line is a natural swing. */
const swingOf = ([raise, heading]: Limb) => [raise * Math.cos(heading * DEGREE), raise * Math.sin(heading * DEGREE)]

const limbFrom = (outwards: number, forwards: number, flex: number, roll: number): Limb => [
  Math.hypot(outwards, forwards),
  Math.atan2(forwards, outwards) / DEGREE,
  Math.max(flex, 0),
  roll,
]

/** The pose `share` of the way from `a` to `b`. */
export function blendPoses(a: Pose, b: Pose, share: number): Pose {
  const mix = (from: number, to: number) => from + (to - from) * share
  const bend = (from: Bend, to: Bend): Bend => [mix(from[0], to[0]), mix(from[1], to[1]), mix(from[2], to[2])]
  const limb = (from: Limb, to: Limb) => {
    const [start, end] = [swingOf(from), swingOf(to)]
    return limbFrom(mix(start[0], end[0]), mix(start[1], end[1]), mix(from[2], to[2]), mix(from[3], to[3]))
  }
  return {
    pelvis: bend(a.pelvis, b.pelvis),
    spine: bend(a.spine, b.spine),
    neck: bend(a.neck, b.neck),
    leftArm: limb(a.leftArm, b.leftArm),
    rightArm: limb(a.rightArm, b.rightArm),
    leftLeg: limb(a.leftLeg, b.leftLeg),
    rightLeg: limb(a.rightLeg, b.rightLeg),
  }
}

/** The pose with each foot moved inwards by so many degrees. */
export function narrowStance(base: Pose, degrees: number): Pose {
  const narrow = (leg: Limb) => {
    const [outwards, forwards] = swingOf(leg)
    return limbFrom(Math.max(outwards - degrees * (1 + leg[0] / 30), -3 - leg[0] / 40), forwards, leg[2], leg[3])
  }
  return { ...base, leftLeg: narrow(base.leftLeg), rightLeg: narrow(base.rightLeg) }
}

/** The pose as someone else would strike it. At a `freedom` of 1 it is still clearly the same pose. */
export function varyPose(base: Pose, random: Random, freedom = 1): Pose {
  const vary = (degrees: number, deviation: number) => random.normal(degrees, deviation * freedom)
  const bend = (from: Bend, by: number): Bend => [vary(from[0], by), vary(from[1], by / 2), vary(from[2], by * 1.5)]
  const limb = (from: Limb, least: number) => {
    // A limb at rest is much the same in everyone.
    const by = least + Math.min(from[0] + from[2] / 2, 90) / 15
    const [outwards, forwards] = swingOf(from)
    return limbFrom(vary(outwards, by), vary(forwards, by * 1.3), vary(from[2], by * 1.6), vary(from[3], by + 5))
  }
  return {
    pelvis: bend(base.pelvis, 1.5),
    spine: bend(base.spine, 2.5),
    neck: bend(base.neck, 6),
    leftArm: limb(base.leftArm, 1.5),
    rightArm: limb(base.rightArm, 1.5),
    leftLeg: limb(base.leftLeg, 1),
    rightLeg: limb(base.rightLeg, 1),
  }
}
