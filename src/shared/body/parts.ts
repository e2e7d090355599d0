/** Left is the person's own left. Hands and feet belong to the lower limbs. */
export const Part = {
  None: 0,
  Head: 1,
  Torso: 2,
  LeftUpperArm: 3,
  LeftLowerArm: 4,
  RightUpperArm: 5,
  RightLowerArm: 6,
  LeftUpperLeg: 7,
  LeftLowerLeg: 8,
  RightUpperLeg: 9,
  RightLowerLeg: 10,
} as const

export const PART_COUNT = 10

/** The ten parts that can be labelled. */
export const PART_IDS: readonly number[] = Object.values(Part).slice(1)

/** By part id. */
export const PART_NAMES: readonly string[] = [
  'none',
  'head',
  'torso',
  'left upper arm',
  'left lower arm',
  'right upper arm',
  'right lower arm',
  'left upper leg',
  'left lower leg',
  'right upper leg',
  'right lower leg',
]

/** By part id: the same part on the other side of the body. */
export const OPPOSITE_PART: readonly number[] = [0, 1, 2, 5, 6, 3, 4, 9, 10, 7, 8]

/**
 * By part id, as red, green and blue. Each pair of limb parts has one hue, light on the left and dark on the right,
 * so that sides differ in brightness whatever colours one sees.
 */
export const PART_COLOURS: readonly (readonly [number, number, number])[] = [
  [110, 116, 128],
  [245, 225, 95],
  [176, 170, 160],
  [255, 184, 118],
  [255, 176, 214],
  [208, 96, 8],
  [192, 48, 122],
  [146, 204, 255],
  [140, 238, 196],
  [36, 100, 214],
  [0, 138, 102],
]

/** A CSS colour. */
export const partColour = (part: number): string => `rgb(${PART_COLOURS[part].join(' ')})`
