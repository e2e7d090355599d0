// The paper's 219 features (186 angles, 33 offsets), and those that Limn adds for people it has not seen.

import { SIDES } from '../body/skeleton'
import { DIRECTIONS, type Feature, usesSensorAxes } from './features'
import type { Segment } from './pose'

interface Member {
  segment: Segment
  limb: string
  role: 'trunk' | 'upper' | 'lower' | 'tip' | 'whole'
}

const TRUNK: Segment[] = [
  ['HipCenter', 'Spine'],
  ['Spine', 'ShoulderCenter'],
  ['ShoulderCenter', 'Head'],
  ['ShoulderCenter', 'ShoulderLeft'],
  ['ShoulderCenter', 'ShoulderRight'],
  ['HipCenter', 'HipLeft'],
  ['HipCenter', 'HipRight'],
]

const CHAINS = [
  ['Shoulder', 'Elbow', 'Wrist', 'Hand'],
  ['Hip', 'Knee', 'Ankle', 'Foot'],
] as const

/** The 19 bones and the four whole limbs. */
const MEMBERS: Member[] = [
  ...TRUNK.map((segment): Member => ({ segment, limb: 'trunk', role: 'trunk' })),
  ...CHAINS.flatMap((chain) =>
    SIDES.flatMap((side): Member[] => {
      const [root, middle, low, tip] = chain.map((joint) => `${joint}${side}` as const)
      return [
        { segment: [root, middle], limb: root, role: 'upper' },
        { segment: [middle, low], limb: root, role: 'lower' },
        { segment: [low, tip], limb: root, role: 'tip' },
        { segment: [root, low], limb: root, role: 'whole' },
      ]
    }),
  ),
]

function isTelling(a: Member, b: Member): boolean {
  if (a.limb === b.limb) return a.limb !== 'trunk' && !(a.role === 'lower' && b.role === 'whole')
  return a.limb === 'trunk' || (a.role !== 'tip' && b.role !== 'tip')
}

const PAPER_PAIRS: Segment[] = [
  ['HipCenter', 'Head'],
  ['HipCenter', 'HandLeft'],
  ['HipCenter', 'HandRight'],
  ['HipCenter', 'FootLeft'],
  ['HipCenter', 'FootRight'],
  ['Head', 'HandLeft'],
  ['Head', 'HandRight'],
  ['FootLeft', 'HandLeft'],
  ['FootRight', 'HandRight'],
  ['HandRight', 'HandLeft'],
  ['FootRight', 'FootLeft'],
]

const ANGLES = MEMBERS.flatMap((a, place) =>
  MEMBERS.slice(place + 1)
    .filter((b) => isTelling(a, b))
    .map((b): Feature => ({ kind: 'angle', segment: a.segment, other: b.segment })),
)

const OFFSETS = PAPER_PAIRS.flatMap((segment) =>
  (['x', 'y', 'z'] as const).map((direction): Feature => ({ kind: 'offset', segment, direction, scaled: false })),
)

const BODY_PAIRS: Segment[] = [
  ...PAPER_PAIRS,
  ...SIDES.flatMap((side): Segment[] => [
    [`Shoulder${side}`, `Hand${side}`],
    [`Shoulder${side}`, `Elbow${side}`],
    [`Elbow${side}`, `Hand${side}`],
    ['ShoulderCenter', `Wrist${side}`],
    ['HipCenter', `Elbow${side}`],
    [`Hip${side}`, `Knee${side}`],
    [`Knee${side}`, `Ankle${side}`],
    ['Head', `Ankle${side}`],
  ]),
  ['ElbowRight', 'ElbowLeft'],
  ['WristRight', 'WristLeft'],
  ['KneeRight', 'KneeLeft'],
  ['HipCenter', 'ShoulderCenter'],
  ['ShoulderCenter', 'Head'],
]

const BODY_FEATURES: Feature[] = [
  ...BODY_PAIRS.flatMap((segment): Feature[] => [
    ...DIRECTIONS.map((direction): Feature => ({ kind: 'offset', segment, direction, scaled: true })),
    { kind: 'distance', segment },
  ]),
  ...MEMBERS.flatMap(({ segment }) => DIRECTIONS.map((direction): Feature => ({ kind: 'tilt', segment, direction }))),
]

/** Lets one rule cover left- and right-handed people, or speak of both arms at once. */
const SIDELESS_FEATURES = BODY_FEATURES.filter(
  (feature) => feature.segment[1].endsWith('Left') && !usesSensorAxes(feature),
).flatMap((feature) => (['greater', 'lesser'] as const).map((side): Feature => ({ ...feature, side })))

/** What a posture looks like whoever holds it, and whichever way they face. */
export const SHAPE_FEATURES = BODY_FEATURES.filter((feature) => feature.kind === 'offset' && !usesSensorAxes(feature))

export const FEATURE_SETS = {
  paper: [...ANGLES, ...OFFSETS],
  angles: ANGLES,
  offsets: OFFSETS,
  all: [...ANGLES, ...BODY_FEATURES, ...SIDELESS_FEATURES],
} satisfies Record<string, Feature[]>
