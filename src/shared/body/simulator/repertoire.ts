// What the simulated person can do. One-sided movements are right-handed; `mirrorPose` gives the other side.
import { type Limb, mirrorPose, type Pose, pose, STANDING } from './pose'

const HAND_ON_HIP: Limb = [42, -25, 95, 80]
const GUARD: Limb = [28, 70, 125, 20]
const HAND_ON_THIGH: Limb = [18, 60, 40, 25]

/** Poses that can be held. */
export const POSTURES = {
  standing: STANDING,
  'arms out': pose({ arms: [88, 5, 5, 0] }),
  'arms up': pose({ arms: [162, 15, 12, -60] }),
  'hands on hips': pose({ arms: HAND_ON_HIP, legs: [5, 0, 3, -10] }),
  'right hand up': pose({ rightArm: [110, 15, 65, -80] }),
  'arms crossed': pose({ leftArm: [32, 85, 105, 75], rightArm: [38, 85, 110, 68] }),
  squat: pose({ pelvis: [32, 0, 0], neck: [-22, 0, 0], arms: [115, 85, 8, 0], legs: [78, 76, 105, -5] }),
  sitting: pose({ spine: [6, 0, 0], arms: HAND_ON_THIGH, legs: [84, 82, 86, 0] }),
} satisfies Record<string, Pose>

export type PostureName = keyof typeof POSTURES

const rightArm = (...limbs: Limb[]) => limbs.map((limb) => pose({ rightArm: limb }))
const bothArms = (...limbs: Limb[]) => limbs.map((limb) => pose({ arms: limb }))
const bothSides = (step: Pose) => [step, mirrorPose(step)]

const STRIDE = { leftLeg: [24, 88, 8, -5], rightLeg: [12, -85, 22, -5] } as const
const ASTRIDE: Limb = [9, 25, 12, -12]

/** Each is a round of key poses. */
export const ACTIVITIES = {
  wave: [STANDING, ...rightArm([70, 25, 100, -85], [85, 20, 55, -85], [70, 25, 110, -85])],
  swipe: [STANDING, ...rightArm([55, 25, 45, -30], [55, 80, 60, 20], [55, 115, 75, 65])],
  point: [STANDING, ...rightArm([40, 75, 105, 0], [88, 85, 8, 0], [120, 55, 20, 0], [80, 20, 10, 0])],
  draw: rightArm([110, 80, 45, 15], [70, 35, 55, -25], [35, 70, 50, 10], [70, 115, 55, 45]),
  knock: [STANDING, ...rightArm([45, 70, 115, 0], [65, 80, 75, 5])],
  drink: [STANDING, ...rightArm([15, 60, 90, 20], [45, 70, 138, 25], [110, 45, 130, -10])],
  clap: [STANDING, ...bothArms([30, 50, 80, -10], [35, 85, 85, 42])],
  push: [STANDING, ...bothArms([20, 10, 120, 5], [80, 85, 15, 10])],
  curl: bothArms([10, 40, 20, 0], [12, 50, 85, 0], [22, 70, 138, 0]),
  'cross arms': [STANDING, POSTURES['arms crossed'], ...bothArms([35, 90, 125, 50]), POSTURES['hands on hips']],
  stretch: [STANDING, POSTURES['arms out'], POSTURES['arms up'], ...bothArms([125, 20, 125, -75], [88, 10, 90, -88])],
  'jumping jacks': [STANDING, pose({ arms: [150, 5, 20, -70], legs: [17, 0, 5, -15] })],
  'side bend': bothSides(
    pose({ spine: [0, -25, 0], rightArm: [160, 5, 45, -85], leftArm: HAND_ON_HIP, legs: ASTRIDE }),
  ),
  box: [
    pose({ arms: GUARD, legs: ASTRIDE }),
    pose({ spine: [6, 0, -25], leftArm: GUARD, rightArm: [90, 70, 10, 30], legs: ASTRIDE }),
    pose({ arms: GUARD, legs: ASTRIDE }),
    pose({ spine: [6, 0, 25], rightArm: GUARD, leftArm: [90, 70, 10, 30], legs: ASTRIDE }),
  ],
  throw: [
    STANDING,
    pose({ spine: [-5, -4, 20], rightArm: [105, 15, 105, -85] }),
    pose({ spine: [6, -4, -12], rightArm: [125, 75, 30, 0] }),
    pose({ spine: [12, 0, -22], rightArm: [50, 105, 20, 30] }),
  ],
  shoot: [
    pose({ arms: [20, 60, 95, 25], legs: [18, 80, 32, -8] }),
    pose({ arms: [95, 75, 100, 15], neck: [-10, 0, 0] }),
    pose({ leftArm: [125, 85, 45, 20], rightArm: [150, 80, 12, 0], neck: [-15, 0, 0] }),
  ],
  bat: [
    pose({
      pelvis: [5, 0, 15],
      spine: [0, 0, 30],
      leftArm: [65, 130, 75, 50],
      rightArm: [50, 30, 120, 0],
      legs: ASTRIDE,
    }),
    pose({ pelvis: [8, 0, 0], arms: [55, 105, 20, 40], legs: ASTRIDE }),
    pose({
      pelvis: [0, 0, -25],
      spine: [0, 0, -35],
      rightArm: [85, 130, 45, 50],
      leftArm: [55, 40, 110, 0],
      legs: ASTRIDE,
    }),
  ],
  forehand: [
    pose({ pelvis: [6, 0, 12], spine: [0, 0, 22], rightArm: [55, -15, 25, -30], legs: ASTRIDE }),
    pose({ pelvis: [6, 0, 0], rightArm: [55, 60, 25, 0], legs: ASTRIDE }),
    pose({ pelvis: [0, 0, -15], spine: [0, 0, -25], rightArm: [90, 120, 85, 50], legs: ASTRIDE }),
  ],
  serve: [
    pose({ spine: [-8, 6, 22], neck: [-20, 0, 0], leftArm: [145, 75, 10, 0], rightArm: [90, 0, 105, -85] }),
    pose({ spine: [4, -10, -8], leftArm: [30, 70, 70, 40], rightArm: [162, 45, 10, -30] }),
    pose({ pelvis: [12, 0, -10], spine: [10, 0, -22], rightArm: [50, 120, 20, 40] }),
  ],
  bowl: [
    pose({ arms: [15, 70, 95, 35] }),
    pose({
      pelvis: [30, 0, 8],
      rightArm: [40, -70, 8, 0],
      leftArm: [45, 40, 25, 0],
      leftLeg: [42, 88, 48, 0],
      rightLeg: [8, -85, 35, 0],
    }),
    pose({
      pelvis: [24, 0, -5],
      rightArm: [105, 88, 25, 0],
      leftArm: [35, -10, 20, 0],
      leftLeg: [48, 88, 58, 0],
      rightLeg: [14, -100, 40, 0],
    }),
  ],
  'pick up': [
    STANDING,
    pose({
      pelvis: [55, 0, 0],
      spine: [25, 0, -8],
      rightArm: [78, 88, 10, 0],
      leftArm: [35, 70, 35, 20],
      legs: [45, 78, 65, -8],
    }),
  ],
  'reach down': [
    pose({
      pelvis: [38, 0, 0],
      spine: [18, 0, -10],
      rightArm: [58, 72, 8, 0],
      leftArm: [32, 85, 30, 25],
      leftLeg: [40, 92, 50, 0],
      rightLeg: [5, -90, 30, 0],
    }),
    pose({
      pelvis: [50, 6, 0],
      spine: [28, 8, -18],
      neck: [-25, 0, 0],
      rightArm: [76, 68, 6, 0],
      leftArm: [45, 88, 30, 25],
      legs: [42, 88, 70, 0],
    }),
    pose({ pelvis: [22, 0, 0], spine: [12, 0, 0], arms: [28, 72, 14, 10], legs: [22, 84, 32, -5] }),
  ],
  golf: [
    pose({ spine: [6, 0, 40], leftArm: [118, 125, 15, 30], rightArm: [90, 50, 80, 0], legs: ASTRIDE }),
    pose({ pelvis: [22, 0, 0], spine: [10, 0, 0], arms: [45, 108, 8, 30], legs: ASTRIDE }),
    pose({
      pelvis: [0, 0, -25],
      spine: [-4, 5, -30],
      rightArm: [125, 118, 15, 30],
      leftArm: [100, 60, 65, 0],
      legs: ASTRIDE,
    }),
  ],
  'sit and move': [
    pose({ pelvis: [18, 0, 0], spine: [14, 0, 0], arms: [42, 72, 28, 15], legs: [80, 78, 88, 0] }),
    { ...POSTURES.sitting, rightArm: [75, 40, 85, -60] },
    pose({ pelvis: [-8, 0, 0], arms: [14, 50, 62, 45], legs: [78, 88, 68, 0] }),
  ],
  bow: [STANDING, pose({ pelvis: [45, 0, 0], spine: [22, 0, 0], arms: [55, 80, 12, 10], legs: [8, 75, 8, -8] })],
  walk: [
    pose({ ...STRIDE, rightArm: [20, 70, 30, 10], leftArm: [18, -60, 12, 10] }),
    pose({ rightLeg: [25, 90, 60, -5] }),
    mirrorPose(pose({ ...STRIDE, rightArm: [20, 70, 30, 10], leftArm: [18, -60, 12, 10] })),
    pose({ leftLeg: [25, 90, 60, -5] }),
  ],
  jog: bothSides(
    pose({ pelvis: [5, 0, 0], rightLeg: [42, 90, 90, 0], leftArm: [22, 65, 100, 25], rightArm: [25, -55, 90, 20] }),
  ),
  kick: [
    STANDING,
    pose({ arms: [30, 10, 30, 0], rightLeg: [62, 85, 20, 0] }),
    STANDING,
    pose({ pelvis: [0, -10, 0], arms: [35, 5, 20, 0], rightLeg: [38, 5, 8, -10] }),
  ],
  lunge: [
    STANDING,
    pose({ pelvis: [6, 0, 0], arms: [14, 15, 30, 20], rightLeg: [72, 88, 82, 0], leftLeg: [14, -85, 62, 0] }),
  ],
  squat: [STANDING, POSTURES.squat],
  'sit down': [
    STANDING,
    pose({ pelvis: [32, 0, 0], neck: [-15, 0, 0], arms: [32, 70, 25, 20], legs: [58, 83, 72, 0] }),
    POSTURES.sitting,
    POSTURES.sitting,
  ],
} satisfies Record<string, Pose[]>

export type ActivityName = keyof typeof ACTIVITIES
