// Blocks from joints: capsules round the bones. A point takes the part of the block whose surface is nearest.
import { distance, lerp, subtract, type Vec3 } from '../depth/vector'
import { clamp, median } from '../numbers'
import { Part } from './parts'
import { type JointName, type Joints, SIDES } from './skeleton'

export interface Block {
  part: number
  from: Vec3
  to: Vec3
  radius: number
}

/** By part id: how many times thicker than usual the part's blocks are. A part left out is 1. */
export type Thickness = Readonly<Partial<Record<number, number>>>

/** Lengths in metres between the joints of the 1.75 m adult that the radii below are for. */
const ADULT_SPANS: readonly (readonly [JointName, JointName, number])[] = [
  ['HipCenter', 'ShoulderCenter', 0.42],
  ['ShoulderLeft', 'ShoulderRight', 0.34],
  ...SIDES.flatMap((side) => [
    [`Shoulder${side}`, `Elbow${side}`, 0.27] as const,
    [`Elbow${side}`, `Wrist${side}`, 0.24] as const,
    [`Hip${side}`, `Knee${side}`, 0.47] as const,
    [`Knee${side}`, `Ankle${side}`, 0.38] as const,
  ]),
]

/** The person's size as a multiple of that adult's. A median, so that one stray joint changes nothing. */
export function sizeOf(joints: Joints): number {
  const ratios = ADULT_SPANS.flatMap(([from, to, metres]) =>
    joints[from] && joints[to] ? [distance(joints[from], joints[to]) / metres] : [],
  )
  return ratios.length ? median(ratios) : 1
}

/** A bone with an untracked end has no block. */
export function blocksOf(joints: Joints, thickness: Thickness = {}): Block[] {
  const size = sizeOf(joints)
  const blocks: Block[] = []
  const block = (part: number, from: Vec3 | undefined, to: Vec3 | undefined, radius: number) => {
    if (from && to) blocks.push({ part, from, to, radius: radius * size * (thickness[part] ?? 1) })
  }
  const between = (a: Vec3 | undefined, b: Vec3 | undefined, share: number) => a && b && lerp(a, b, share)

  const hips = between(joints.HipLeft, joints.HipRight, 0.5) ?? joints.HipCenter
  const chest = between(joints.ShoulderCenter, joints.HipCenter ?? hips, 0.22)
  block(Part.Head, between(joints.ShoulderCenter, joints.Head, 0.55) ?? joints.Head, joints.Head, 0.1)
  block(Part.Torso, chest, hips, 0.125)
  block(
    Part.Torso,
    between(joints.ShoulderLeft, joints.ShoulderCenter, 0.45),
    between(joints.ShoulderRight, joints.ShoulderCenter, 0.45),
    0.07,
  )
  for (const side of SIDES) {
    const [shoulder, elbow, wrist] = [joints[`Shoulder${side}`], joints[`Elbow${side}`], joints[`Wrist${side}`]]
    const [hip, knee, ankle] = [joints[`Hip${side}`], joints[`Knee${side}`], joints[`Ankle${side}`]]
    const hand = joints[`Hand${side}`]
    block(Part.Torso, between(shoulder, chest, 0.45), hip, 0.095)
    block(Part[`${side}UpperArm`], shoulder, elbow, 0.05)
    block(Part[`${side}LowerArm`], elbow, wrist ?? hand, 0.05)
    block(Part[`${side}LowerArm`], wrist, hand, 0.05)
    block(Part[`${side}UpperLeg`], between(hip, knee, 0.25), knee, 0.07)
    block(Part[`${side}LowerLeg`], knee, ankle, 0.07)
    block(Part[`${side}LowerLeg`], ankle, joints[`Foot${side}`], 0.06)
  }
  return blocks
}

const STRIDE = 8

/** Finds the nearest of some blocks, for many points. */
export class BlockFinder {
  /** How far the last point lay outside its block, in metres; negative inside. */
  gap = 0
  private readonly table: Float64Array

  constructor(readonly blocks: readonly Block[]) {
    this.table = new Float64Array(blocks.length * STRIDE)
    blocks.forEach(({ from, to, radius }, index) => {
      const inverseSquare = 1 / (distance(from, to) ** 2 || 1)
      this.table.set([...from, ...subtract(to, from), inverseSquare, radius], index * STRIDE)
    })
  }

  /** The index of the block whose surface is nearest. There must be a block. */
  nearest(x: number, y: number, z: number): number {
    const { table } = this
    let nearest = 0
    let least = Number.POSITIVE_INFINITY
    for (let at = 0; at < table.length; at += STRIDE) {
      let dx = x - table[at]
      let dy = y - table[at + 1]
      let dz = z - table[at + 2]
      const projected = (dx * table[at + 3] + dy * table[at + 4] + dz * table[at + 5]) * table[at + 6]
      const share = clamp(projected, 0, 1)
      dx -= share * table[at + 3]
      dy -= share * table[at + 4]
      dz -= share * table[at + 5]
      const gap = Math.sqrt(dx * dx + dy * dy + dz * dz) - table[at + 7]
      if (gap < least) {
        least = gap
        nearest = at
      }
    }
    this.gap = least
    return nearest / STRIDE
  }
}
