import type { Vec3 } from '../depth/vector'

/** The 20 joints of Kinect v1, in its SDK's order. */
export const JOINT_NAMES = [
  'HipCenter',
  'Spine',
  'ShoulderCenter',
  'Head',
  'ShoulderLeft',
  'ElbowLeft',
  'WristLeft',
  'HandLeft',
  'ShoulderRight',
  'ElbowRight',
  'WristRight',
  'HandRight',
  'HipLeft',
  'KneeLeft',
  'AnkleLeft',
  'FootLeft',
  'HipRight',
  'KneeRight',
  'AnkleRight',
  'FootRight',
] as const

/** What Kinect v2 tracks besides. They are stored, and nothing depends on them. */
export const EXTRA_JOINT_NAMES = ['Neck', 'HandTipLeft', 'ThumbLeft', 'HandTipRight', 'ThumbRight'] as const

/** Kinect v2's names for the joints that v1 calls otherwise. */
export const KINECT2_JOINT_ALIASES = {
  SpineBase: 'HipCenter',
  SpineMid: 'Spine',
  SpineShoulder: 'ShoulderCenter',
} as const

export type JointName = (typeof JOINT_NAMES)[number]
export type StoredJointName = JointName | (typeof EXTRA_JOINT_NAMES)[number]

/** A joint that was not tracked is absent. */
export type Joints = Partial<Record<StoredJointName, Vec3>>

export type FullJoints = Record<JointName, Vec3>

/** One person's skeleton in one frame. */
export interface Body {
  /** Tells the people of a session apart; "0" where there is only one. */
  id: string
  joints: Joints
}

export const SOLE_BODY_ID = '0'

/** The 19 bones, each from the joint nearer the hips. */
export const BONES: readonly (readonly [JointName, JointName])[] = [
  ['HipCenter', 'Spine'],
  ['Spine', 'ShoulderCenter'],
  ['ShoulderCenter', 'Head'],
  ...(['Left', 'Right'] as const).flatMap((side) => [
    ['ShoulderCenter', `Shoulder${side}`] as const,
    [`Shoulder${side}`, `Elbow${side}`] as const,
    [`Elbow${side}`, `Wrist${side}`] as const,
    [`Wrist${side}`, `Hand${side}`] as const,
    ['HipCenter', `Hip${side}`] as const,
    [`Hip${side}`, `Knee${side}`] as const,
    [`Knee${side}`, `Ankle${side}`] as const,
    [`Ankle${side}`, `Foot${side}`] as const,
  ]),
]

export const hasAllJoints = (joints: Joints): joints is FullJoints => JOINT_NAMES.every((name) => joints[name])

export const SIDES = ['Left', 'Right'] as const
export type Side = (typeof SIDES)[number]

/** The same joints, each moved by `move`. */
export const mapJoints = <Some extends Joints>(joints: Some, move: (joint: Vec3) => Vec3): Some =>
  Object.fromEntries(Object.entries(joints).map(([name, joint]) => [name, move(joint)])) as Some
