// What the UTD-MHAD data set's MATLAB files leave unsaid.
import { type Body, JOINT_NAMES, type Joints, SOLE_BODY_ID } from '../body/skeleton'
import type { Camera } from '../depth/camera'
import type { NumberArray } from './binary'

export const UTD_DEPTH_VARIABLE = 'd_depth'
export const UTD_SKELETON_VARIABLE = 'd_skel'

export const UTD_CAMERA: Camera = {
  width: 320,
  height: 240,
  fx: 285.63,
  fy: 285.63,
  cx: 160,
  cy: 120,
  unitsPerMetre: 1000,
  mirrored: true,
}

/** Depth frame t shows the skeleton of frame t − 2. */
export const UTD_SKELETON_LEAD = 2

const JOINT_ORDER = [...JOINT_NAMES.slice(0, 4).reverse(), ...JOINT_NAMES.slice(4)]

export const isUtdSkeleton = (shape: number[]): boolean => shape[0] === JOINT_ORDER.length && shape[1] === 3

/** From one frame's values: every joint's x, then every y, then every z. */
export function utdBodies(values: NumberArray): Body[] {
  const joints: Joints = {}
  JOINT_ORDER.forEach((name, joint) => {
    const [x, y, z] = [0, 1, 2].map((axis) => values[axis * JOINT_ORDER.length + joint])
    if (z > 0) joints[name] = [x, y, z]
  })
  return Object.keys(joints).length ? [{ id: SOLE_BODY_ID, joints }] : []
}
