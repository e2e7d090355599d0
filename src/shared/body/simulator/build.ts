import type { Random } from '../../random'

/** A person's shape and clothes. Unless marked, a number is a multiple of what an average 1.75 m adult has. */
export interface Build {
  size: number
  /** These are on top of `size`. */
  head: number
  arms: number
  legs: number
  shoulders: number
  hips: number
  girth: number
  /** Metres added in front. */
  belly: number
  bust: number
  /** Metres by which clothes stand off the body. */
  shirt: number
  trousers: number
  /** The height at which the shirt, coat or dress ends, on a 1.75 m adult. */
  hem: number
  longSleeves: boolean
  /** Metres of hair round the skull, and hanging below the ears. */
  hair: number
  hairLength: number
  /** Chooses the folds of the clothes. */
  folds: number
}

const ADULT_METRES = 1.75

/** Anyone from a child of six to a heavy adult, unless `metres` fixes the height. */
export function randomBuild(random: Random, metres = randomHeight(random)): Build {
  const size = metres / ADULT_METRES
  const youth = Math.max(0, 0.88 - size)
  const feminine = !youth && random.chance(size < 0.98 ? 0.65 : 0.2)
  const weight = random.chance(0.2) ? random.uniform(0.3, 1) : random.uniform(-0.25, 0.3)
  const looseness = () => (random.chance(0.2) ? random.uniform(0.02, 0.04) : random.uniform(0.002, 0.02))
  return {
    size,
    head: random.normal(1, 0.035) / size ** 0.6,
    arms: random.normal(1, 0.035),
    legs: random.normal(1, 0.03) - 0.35 * youth,
    shoulders: random.normal(feminine ? 0.95 : 1.01, 0.04) + 0.1 * weight,
    hips: random.normal(feminine ? 1.06 : 0.98, 0.035),
    girth: 1 + 0.35 * weight,
    belly: Math.max(0, random.normal(0.06 * weight, 0.012)),
    bust: feminine ? random.uniform(0.01, 0.04) : 0,
    shirt: looseness(),
    trousers: looseness(),
    hem: random.chance(0.07) ? random.uniform(0.5, 0.75) : random.uniform(0.8, 0.98),
    longSleeves: random.chance(0.5),
    hair: random.uniform(0, 0.022),
    hairLength: random.chance(feminine ? 0.6 : 0.05) ? random.uniform(0.05, 0.2) : 0,
    folds: random.uniform(0, 1000),
  }
}

const randomHeight = (random: Random) => (random.chance(0.12) ? random.uniform(1.15, 1.5) : random.uniform(1.52, 1.92))
