// The clothed surface of a rig, as tubes lofted through oval rings. Lengths are those of a 1.75 m adult.
import { along, cross, distance, dot, lerp, normalise, scale, subtract, type Vec3 } from '../../depth/vector'
import { Part } from '../parts'
import { SIDES, type Side } from '../skeleton'
import type { Build } from './build'
import { HEIGHTS, pointOn, type Rig } from './rig'

/** Two half-axes, such that `across × deep` points along the tube. */
export interface Ring {
  centre: Vec3
  across: Vec3
  deep: Vec3
}

export interface Tube {
  rings: Ring[]
  /** The parts that this surface can belong to. The nearest block among them decides. */
  parts: number[]
  /** How deep its folds are, in metres. */
  folds: number
  /** From 0 for an oval towards 1 for a box. */
  squareness: number
}

type Profile = readonly (readonly [position: number, halfWidth: number, halfDepth: number, forwards: number])[]

/** By height. */
const TRUNK: Profile = [
  [0.81, 0.01, 0.01, 0],
  [0.83, 0.11, 0.065, 0],
  [0.89, 0.163, 0.1, -0.005],
  [0.95, 0.167, 0.11, -0.005],
  [1.02, 0.157, 0.108, 0.005],
  [1.1, 0.146, 0.105, 0.01],
  [1.18, 0.148, 0.107, 0.01],
  [1.26, 0.156, 0.114, 0.008],
  [1.32, 0.163, 0.112, 0.002],
  [1.38, 0.175, 0.096, -0.005],
  [1.425, 0.175, 0.075, -0.012],
  [1.455, 0.135, 0.062, -0.016],
  [1.485, 0.072, 0.056, -0.012],
  [1.51, 0.056, 0.054, -0.005],
  [1.58, 0.05, 0.052, 0.005],
]

/** By height above the neck. */
const SKULL: Profile = [
  [0.015, 0.005, 0.005, 0.07],
  [0.03, 0.04, 0.045, 0.055],
  [0.07, 0.064, 0.082, 0.028],
  [0.11, 0.074, 0.097, 0.02],
  [0.15, 0.078, 0.097, 0.012],
  [0.19, 0.074, 0.092, 0.01],
  [0.225, 0.054, 0.068, 0.008],
  [0.245, 0.005, 0.005, 0.005],
]

/** 1 at `centre`, falling to nothing by about twice `spread` away. */
const bump = (value: number, centre: number, spread: number) => Math.exp(-(((value - centre) / spread) ** 2))

function trunkOf(rig: Rig, build: Build): Tube {
  const rings = TRUNK.map(([height, halfWidth, halfDepth, forwards]): Ring => {
    const segment = height < HEIGHTS.waist ? rig.pelvis : height < HEIGHTS.chest ? rig.waist : rig.chest
    const girth = 1 + (build.girth - 1) * (0.3 + 0.8 * bump(height, 1.08, 0.28))
    const breadth = 1 + (build.hips - 1) * bump(height, 0.92, 0.13) + (build.shoulders - 1) * bump(height, 1.38, 0.13)
    const swell = (build.belly * bump(height, 1.07, 0.13) + build.bust * bump(height, 1.28, 0.06)) / 2
    // A shirt lies on the shoulders and hangs free of the waist.
    const cloth = height < Math.max(build.hem, 0.85) ? 0 : build.shirt * (0.2 + 1.2 * bump(height, 1.08, 0.2))
    return {
      centre: pointOn(segment, 0, height, forwards + swell),
      across: scale(segment.right, halfWidth * girth * breadth + cloth),
      deep: scale(segment.forward, halfDepth * girth + swell + cloth),
    }
  })
  const parts = [Part.Head, Part.Torso, Part.LeftUpperArm, Part.RightUpperArm, Part.LeftUpperLeg, Part.RightUpperLeg]
  return { rings, parts, folds: 0.002 + build.shirt / 4, squareness: 0.25 }
}

/** The tail of a shirt, coat or dress, which hangs from the hips round both thighs. */
function tailOf({ pelvis, legs: { Left, Right } }: Rig, build: Build): Tube {
  const top = 1.0
  const rings = [build.hem, (build.hem + top) / 2, top].map((height): Ring => {
    const share = (HEIGHTS.hip - height) / 0.455
    const [left, right] = [Left, Right].map(({ root, middle }) => lerp(root, middle, share))
    const spread = (axis: Vec3) => Math.abs(dot(subtract(right, left), axis)) / 2
    return {
      centre: share > 0.15 ? lerp(left, right, 0.5) : pointOn(pelvis, 0, height, 0),
      across: scale(pelvis.right, spread(pelvis.right) + 0.17 * build.girth - 0.085 + build.shirt),
      deep: scale(pelvis.forward, spread(pelvis.forward) + 0.108 * build.girth + build.shirt),
    }
  })
  const parts = [Part.Torso, Part.LeftUpperLeg, Part.RightUpperLeg]
  return { rings, parts, folds: 0.003 + build.shirt / 4, squareness: 0.25 }
}

function headOf({ head }: Rig, build: Build): Tube[] {
  const rings = SKULL.map(([height, halfWidth, halfDepth, forwards]): Ring => {
    const hair = build.hair * bump(height, 0.21, 0.09)
    return {
      centre: pointOn(head, 0, HEIGHTS.neck + height * build.head + hair / 2, forwards * build.head),
      across: scale(head.right, halfWidth * build.head + hair),
      deep: scale(head.forward, halfDepth * build.head + hair),
    }
  })
  const skull = { rings, parts: [Part.Head], folds: build.hair / 4, squareness: 0 }
  if (!build.hairLength) return [skull]
  const [crown, ends] = [pointOn(head, 0, 1.66, -0.02), pointOn(head, 0, 1.62 - build.hairLength, -0.045)]
  const width = 0.085 * build.head + build.hair
  return [skull, sausage(crown, ends, head.right, [width, width + 0.01, width], [Part.Head, Part.Torso], 0.005, 0.7)]
}

/** A tube with rounded ends, its `radii` spaced evenly. It is `flatness` times as deep as it is wide along `side`. */
function sausage(
  from: Vec3,
  to: Vec3,
  side: Vec3,
  radii: number[],
  parts: number[],
  folds: number,
  flatness = 1,
): Tube {
  const axis = normalise(subtract(to, from))
  const deep = normalise(cross(axis, side))
  const across = cross(deep, axis)
  const ring = (position: number, radius: number): Ring => ({
    centre: along(from, axis, position),
    across: scale(across, radius),
    deep: scale(deep, radius * flatness),
  })
  const [first, last, span] = [radii[0], radii[radii.length - 1], distance(from, to)]
  const rings = [
    ring(-0.9 * first, 0),
    ring(-0.6 * first, 0.75 * first),
    ...radii.map((radius, index) => ring((span * index) / (radii.length - 1), radius)),
    ring(span + 0.6 * last, 0.75 * last),
    ring(span + 0.9 * last, 0),
  ]
  return { rings, parts, folds, squareness: 0 }
}

function armOf(rig: Rig, build: Build, side: Side): Tube[] {
  const { root, middle, end, tip, hinge } = rig.arms[side]
  const [upper, lower] = [Part[`${side}UpperArm`], Part[`${side}LowerArm`]]
  const sleeve = build.shirt / 2
  const cuff = build.longSleeves ? sleeve + 0.004 : 0
  const flesh = (radius: number, cloth: number) => radius * build.girth ** 0.8 + cloth
  // The Kinect's shoulder lies below and inside the round of the shoulder.
  const deltoid = along(lerp(root, middle, 0.04), subtract(root, pointOn(rig.chest, 0, 1.15, 0)), 0.12)
  const shoulderBlade = pointOn(rig.chest, side === 'Left' ? -0.08 : 0.08, 1.33, -0.01)
  const shoulderRadii = [flesh(0.085, 0), flesh(0.072, sleeve / 2), flesh(0.052, sleeve / 2)]
  return [
    sausage(shoulderBlade, lerp(deltoid, middle, 0.12), rig.chest.forward, shoulderRadii, [Part.Torso, upper], 0),
    sausage(
      deltoid,
      middle,
      hinge,
      [flesh(0.054, sleeve / 2), flesh(0.05, sleeve), flesh(0.045, sleeve), flesh(0.039, cuff)],
      [Part.Torso, upper, lower],
      sleeve / 2,
    ),
    sausage(
      middle,
      end,
      hinge,
      [flesh(0.039, cuff), flesh(0.041, cuff), flesh(0.033, cuff), 0.026 + cuff / 2],
      [upper, lower],
      cuff / 2,
    ),
    sausage(
      end,
      lerp(end, tip, 1.4 + 0.4 * Math.sin(build.folds)),
      acrossPalm(hinge, subtract(tip, end), build),
      [0.028, 0.044, 0.044, 0.032],
      [lower],
      0.003,
      0.6,
    ),
  ]
}

/** The direction across the palm: each person has their own habit. */
const acrossPalm = (hinge: Vec3, hand: Vec3, { folds }: Build): Vec3 =>
  along(scale(hinge, Math.cos(3 * folds)), cross(normalise(hand), hinge), Math.sin(3 * folds))

function legOf(rig: Rig, build: Build, side: Side): Tube[] {
  const { root, middle, end, tip, hinge } = rig.legs[side]
  const [upper, lower] = [Part[`${side}UpperLeg`], Part[`${side}LowerLeg`]]
  const flesh = (radius: number, cloth: number) => radius * build.girth ** 0.8 + cloth * build.trousers
  const folds = 0.001 + build.trousers / 3
  const toes = normalise(along(scale(subtract(tip, end), 0.07), cross(hinge, subtract(tip, end)), 0.06))
  return [
    sausage(
      root,
      middle,
      hinge,
      [flesh(0.08, 0), flesh(0.086, 0.4), flesh(0.078, 0.6), flesh(0.065, 0.8), flesh(0.054, 1)],
      [Part.Torso, upper, lower],
      folds,
    ),
    sausage(
      middle,
      end,
      hinge,
      [flesh(0.053, 1), flesh(0.055, 0.9), flesh(0.05, 1), flesh(0.04, 1.3), flesh(0.035, 1.3)],
      [upper, lower],
      folds,
    ),
    sausage(along(tip, toes, -0.1), along(tip, toes, 0.09), hinge, [0.042, 0.048, 0.05, 0.04], [lower], 0, 0.85),
  ]
}

export const skinOf = (rig: Rig, build: Build): Tube[] => [
  trunkOf(rig, build),
  tailOf(rig, build),
  ...headOf(rig, build),
  ...SIDES.flatMap((side) => [...armOf(rig, build, side), ...legOf(rig, build, side)]),
]
