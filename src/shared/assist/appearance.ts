// What a frame would teach: the pose and build that it shows, and how unsure the model is of it.
import { jointsFromParts } from '../body/joints-from-parts'
import { JOINT_NAMES } from '../body/skeleton'
import { scale, subtract } from '../depth/vector'
import { mean } from '../numbers'
import { type Sighting, sampleSurface } from './surface'

const SPACING_METRES = 0.04
/** Standing elsewhere changes the view and the noise, but much less than moving a limb as far. */
const PLACE_WEIGHT = 0.25

/** These move furthest, and carry the least surface with them. */
const EXTREMITY_WEIGHT = 0.3

export interface Appearance {
  /** In metres. */
  pose: number[]
  /** From 0 to 1. */
  doubt: number
}

/** Of the nearest person; undefined when there is nobody. */
export function appearanceOf({ frame, people, guess }: Sighting): Appearance | undefined {
  const [person] = [...people.persons].sort((a, b) => a.centre[2] - b.centre[2])
  if (!person) return undefined
  const { centre } = person
  const joints = jointsFromParts(frame, guess.labels, people.mask, person)
  const offsets = JOINT_NAMES.flatMap((name) =>
    scale(subtract(joints[name] ?? centre, centre), /Wrist|Hand|Foot/.test(name) ? EXTREMITY_WEIGHT : 1),
  )
  const { pixels } = sampleSurface(frame, people, SPACING_METRES)
  return {
    pose: [...offsets, ...centre.map((metres) => metres * PLACE_WEIGHT)],
    doubt: pixels.length ? 1 - mean(pixels.map((pixel) => guess.confidence[pixel])) / 255 : 0,
  }
}
