// Correcting and placing skeletons by hand.
import { OPPOSITE_PART } from '../body/parts'
import { labelsFromJoints } from '../body/prefill'
import { type JointName, type Joints, SIDES, type StoredJointName } from '../body/skeleton'
import { type DepthFrame, pointAt } from '../depth/frame'
import type { People } from '../depth/people'
import { add, distance, lerp, normalise, scale, type Vec3 } from '../depth/vector'
import { argmax, range, sum } from '../numbers'
import type { Edit } from './edits'
import { type Figure, Source, type Work } from './work'

/** The joints that a person clicks, in order. The rest follow from them. */
export const PLACED_JOINTS: readonly JointName[] = [
  'Head',
  ...SIDES.flatMap((side) => [`Shoulder${side}`, `Elbow${side}`, `Hand${side}`] as const),
  ...SIDES.flatMap((side) => [`Hip${side}`, `Knee${side}`, `Ankle${side}`] as const),
]

const IN_TRUNK = /^(Head|Neck|Spine|Hip|ShoulderCenter)/
const [TRUNK_DEPTH_METRES, LIMB_DEPTH_METRES] = [0.08, 0.04]

/** Where a joint lies that is seen at `pixel`: a little under the skin. */
export function jointBehind(frame: DepthFrame, pixel: number, name: StoredJointName): Vec3 {
  const skin = pointAt(frame, pixel)
  return add(skin, scale(normalise(skin), IN_TRUNK.test(name) ? TRUNK_DEPTH_METRES : LIMB_DEPTH_METRES))
}

/** Adds the joints that lie between those placed. */
export function completed(placed: Joints): Joints {
  const joints = { ...placed }
  const infer = (name: JointName, from: Vec3 | undefined, to: Vec3 | undefined, share: number) => {
    if (from && to) joints[name] ??= lerp(from, to, share)
  }
  const { ShoulderLeft, ShoulderRight, Head } = placed
  const shoulders = ShoulderLeft && ShoulderRight && lerp(ShoulderLeft, ShoulderRight, 0.5)
  infer('ShoulderCenter', shoulders, Head ?? shoulders, 0.3)
  infer('HipCenter', placed.HipLeft, placed.HipRight, 0.5)
  infer('Spine', joints.HipCenter, joints.ShoulderCenter, 0.3)
  for (const side of SIDES) infer(`Wrist${side}`, placed[`Elbow${side}`], placed[`Hand${side}`], 0.78)
  return joints
}

export const blocksEdit = (frame: DepthFrame, people: People, figures: Figure[]): Edit => ({
  kind: 'blocks',
  figures,
  labels: labelsFromJoints(frame, people.mask, figures),
})

/**
 * Left for right in one person's labels or, with no `personId`, in everyone's. Where blocks made some of the labels,
 * the skeleton was the wrong way round too.
 */
export function swapEdit({ labels, sources }: Work, people: People, figures: Figure[], personId?: number): Edit {
  const pixels = range(labels.length).filter((pixel) => labels[pixel] && (!personId || people.mask[pixel] === personId))
  const swapped = figures.map((figure) =>
    !personId || ownerOf(figure, people) === personId ? mirrored(figure) : figure,
  )
  return {
    kind: 'swap',
    pixels: Uint32Array.from(pixels),
    parts: Uint8Array.from(pixels, (pixel) => OPPOSITE_PART[labels[pixel]]),
    figures: sources.includes(Source.Blocks) ? swapped : figures,
  }
}

function ownerOf({ joints }: Figure, { persons }: People): number | undefined {
  const closeness = persons.map(({ centre }) => -sum(Object.values(joints).map((joint) => distance(joint, centre))))
  return persons[argmax(closeness)]?.id
}

function mirrored({ id, joints, thickness = {} }: Figure): Figure {
  const opposite = (name: string) => name.replace(/Left|Right/, (side) => (side === 'Left' ? 'Right' : 'Left'))
  return {
    id,
    joints: Object.fromEntries(Object.entries(joints).map(([name, joint]) => [opposite(name), joint])),
    thickness: Object.fromEntries(Object.entries(thickness).map(([part, factor]) => [OPPOSITE_PART[+part], factor])),
  }
}
