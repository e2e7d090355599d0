import { OPPOSITE_PART, PART_COUNT, Part } from '../body/parts'
import { sum } from '../numbers'
import type { Guess } from './surface'

export interface Disagreement {
  /** The share of the labelled points that the model gives to another part, each counted by its confidence. */
  disagreement: number
  /** The arms, the legs or both would agree better with left and right exchanged. */
  swapped: boolean
}

const LIMB_PAIRS = [
  [Part.LeftUpperArm, Part.LeftLowerArm, Part.RightUpperArm, Part.RightLowerArm],
  [Part.LeftUpperLeg, Part.LeftLowerLeg, Part.RightUpperLeg, Part.RightLowerLeg],
]

export function disagreementOf(labels: Uint8Array, guess: Guess): Disagreement {
  const [same, opposite] = [new Float64Array(PART_COUNT + 1), new Float64Array(PART_COUNT + 1)]
  let [labelled, wrong] = [0, 0]
  for (let pixel = 0; pixel < labels.length; pixel++) {
    const part = labels[pixel]
    if (!part) continue
    labelled++
    const guessed = guess.labels[pixel]
    // A label off the person is a slip for certain.
    const confidence = guessed ? guess.confidence[pixel] / 255 : 1
    if (guessed === part) same[part] += confidence
    else wrong += confidence
    if (guessed === OPPOSITE_PART[part]) opposite[part] += confidence
  }
  const swapped = LIMB_PAIRS.some((parts) => sum(parts.map((part) => opposite[part] - same[part])) > 0)
  return { disagreement: wrong / (labelled || 1), swapped }
}

/** For sorting: swapped sides come first, being the likeliest to be real mistakes. */
export const worstFirst = (a: Disagreement, b: Disagreement): number =>
  Number(b.swapped) - Number(a.swapped) || b.disagreement - a.disagreement
