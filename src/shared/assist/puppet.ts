// The labelled surface of one frame, cut into rigid parts that are linked at the joints, so that it can be posed
// to match other frames. Its labels never change, so they cannot creep as they would if copied from frame to frame.
import { jointsFromParts } from '../body/joints-from-parts'
import { PART_COUNT, Part } from '../body/parts'
import { type JointName, SIDES } from '../body/skeleton'
import { AXES, add, length, normalise, rotate, scale, subtract, type Vec3 } from '../depth/vector'
import { range } from '../numbers'
import { LinkedMotion, type Twist } from './linked-motion'
import { PointGrid } from './point-grid'
import { type Guess, pointOf, type Sighting, type Surface, sampleSurface } from './surface'

export const PUPPET_SPACING_METRES = 0.01
const ROUNDS = 5
/** The share of its last motion that a piece is expected to repeat. */
const MOMENTUM = 0.7
const REACH_METRES = 0.2
/** What it costs to match a point that a fully confident model takes for another part. */
const MISMATCH_METRES = 0.045
/** A match this far off counts half. */
const OUTLIER_METRES = 0.05
/** These weigh as much as so many matched points. */
const LINK_WEIGHT = 10
const SHIFT_DAMPING = 1
const TURN_DAMPING = 0.03

const LINKS: readonly (readonly [JointName, number, number])[] = [
  ['ShoulderCenter', Part.Torso, Part.Head],
  ...SIDES.flatMap((side) => [
    [`Shoulder${side}`, Part.Torso, Part[`${side}UpperArm`]] as const,
    [`Elbow${side}`, Part[`${side}UpperArm`], Part[`${side}LowerArm`]] as const,
    [`Hip${side}`, Part.Torso, Part[`${side}UpperLeg`]] as const,
    [`Knee${side}`, Part[`${side}UpperLeg`], Part[`${side}LowerLeg`]] as const,
  ]),
]

/** A joint, as each of the two pieces carries it. */
type Link = { piece: number; point: Vec3 }[]

const STILL: Twist = { turn: [0, 0, 0], shift: [0, 0, 0] }

export class Puppet {
  readonly grid: PointGrid
  /** For each point. */
  readonly labels: Uint8Array
  private readonly points: Float32Array
  private readonly pieces: Uint16Array
  private readonly centres: Vec3[]
  private readonly links: Link[]
  private lastMotion: Twist[]

  constructor({ frame, people, guess }: Sighting, labels: Uint8Array) {
    const { pixels, points } = sampleSurface(frame, people, PUPPET_SPACING_METRES)
    // Points left unlabelled stay so, but move with the part that the model takes them for.
    const parts = labels.map((part, pixel) => part || guess.labels[pixel])
    const ids = people.persons.map(({ id }) => id)
    const pieceOf = (personId: number, part: number) => ids.indexOf(personId) * PART_COUNT + (part || Part.Torso) - 1
    this.points = points
    this.labels = Uint8Array.from(pixels, (pixel) => labels[pixel])
    this.pieces = Uint16Array.from(pixels, (pixel) => pieceOf(people.mask[pixel], parts[pixel]))
    // Where the model was wrong about a point, the same mistake later is no reason to doubt the match.
    this.grid = new PointGrid(
      points,
      Uint16Array.from(pixels, (pixel) => (1 << parts[pixel]) | (1 << guess.labels[pixel])),
    )
    this.centres = people.persons.flatMap(({ centre }) => range(PART_COUNT).map(() => centre))
    this.links = people.persons.flatMap((person) => {
      const joints = jointsFromParts(frame, parts, people.mask, person)
      return LINKS.flatMap(([name, ...linked]) => {
        const point = joints[name]
        if (!point) return []
        this.centres[pieceOf(person.id, linked[1])] = point
        return [linked.map((part) => ({ piece: pieceOf(person.id, part), point }))]
      })
    })
    this.lastMotion = this.centres.map(() => STILL)
  }

  /** Poses the puppet to match the next frame, by iterated closest points that the model's guess steers. */
  follow(surface: Surface, guess: Guess): void {
    let motion = this.lastMotion.map(({ turn, shift }) => ({
      turn: scale(turn, MOMENTUM),
      shift: scale(shift, MOMENTUM),
    }))
    this.move(motion)
    for (let round = 0; round < ROUNDS; round++) {
      const step = this.stepTowards(surface, guess)
      this.move(step)
      motion = motion.map(({ turn, shift }, piece) => ({
        turn: add(turn, step[piece].turn),
        shift: add(shift, step[piece].shift),
      }))
    }
    this.lastMotion = motion
  }

  private stepTowards({ pixels, points }: Surface, guess: Guess): Twist[] {
    const motion = new LinkedMotion(this.centres)
    pixels.forEach((pixel, index) => {
      const seen = pointOf(points, index)
      const penalty = (MISMATCH_METRES * guess.confidence[pixel]) / 255
      const match = this.grid.nearest(seen, REACH_METRES, 1 << guess.labels[pixel], penalty)
      if (match < 0) return
      const point = pointOf(this.points, match)
      const [dx, dy, dz] = subtract(seen, point)
      // A sideways gap below the puppet's own spacing is no sign of motion, and would only act as friction.
      const kept = Math.max(0, 1 - PUPPET_SPACING_METRES / 2 / (Math.sqrt(dx * dx + dy * dy) + 1e-6))
      const gap: Vec3 = [dx * kept, dy * kept, dz + 1e-6]
      const metres = length(gap)
      motion.pull(this.pieces[match], point, scale(gap, 1 / metres), metres, 1 / (1 + (metres / OUTLIER_METRES) ** 2))
    })
    for (const [a, b] of this.links) motion.link(a.piece, a.point, b.piece, b.point, LINK_WEIGHT)
    return motion.solve(TURN_DAMPING, SHIFT_DAMPING)
  }

  private move(twists: readonly Twist[]): void {
    const { points, pieces, centres } = this
    const moved = (piece: number, point: Vec3) => {
      const { turn, shift } = twists[piece]
      return add(add(centres[piece], shift), rotate(subtract(point, centres[piece]), normalise(turn), length(turn)))
    }
    // The motion is affine, so where it takes the origin and the axes says where it takes every point.
    const maps = centres.map((_, piece) => {
      const origin = moved(piece, [0, 0, 0])
      return Float64Array.from([origin, ...AXES.map((axis) => subtract(moved(piece, axis), origin))].flat())
    })
    for (let index = 0, at = 0; index < pieces.length; index++, at += 3) {
      const map = maps[pieces[index]]
      const x = points[at]
      const y = points[at + 1]
      const z = points[at + 2]
      for (let axis = 0; axis < 3; axis++)
        points[at + axis] = map[axis] + x * map[3 + axis] + y * map[6 + axis] + z * map[9 + axis]
    }
    for (const end of this.links.flat()) end.point = moved(end.piece, end.point)
    twists.forEach(({ shift }, piece) => {
      centres[piece] = add(centres[piece], shift)
    })
    this.grid.update()
  }
}
