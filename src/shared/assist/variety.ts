// Chooses the items that stand best for all the rest: greedy facility location, evaluated lazily.
import { range } from '../numbers'

export interface Item {
  /** Scaled so that items much more than 1 apart have nothing in common. */
  features: Float32Array
  /** How much it matters that something like this is chosen. */
  weight: number
  /** Given where the weight is a model's doubt, which choosing this item will ease: in its like, and in its group. */
  group?: string
}

/** This many choices from a group halve the weight of all its items. */
const CHOICES_TO_HALVE = 4

/** It fades fast, so a freak item stands only for itself and cannot draw a choice away from the common ones. */
function likeness(a: Float32Array, b: Float32Array): number {
  let square = 0
  for (let index = 0; index < a.length; index++) square += (a[index] - b[index]) ** 2
  return Math.exp(-Math.sqrt(square))
}

/** Indices of up to `count` items, the most useful first. What is like something `covered` gains little. */
export function chooseVaried(items: readonly Item[], covered: readonly Float32Array[], count: number): number[] {
  const likenessesTo = (features: Float32Array) =>
    new Float32Array(items.map((item) => likeness(features, item.features)))
  const rows = items.map(({ features }) => likenessesTo(features))
  // For each item, its likeness to the nearest that is chosen or covered.
  const served = new Float32Array(items.length)
  const cover = (row: Float32Array) => {
    for (let index = 0; index < served.length; index++) served[index] = Math.max(served[index], row[index])
  }
  const chosen: number[] = []
  const weights = items.map(({ weight }) => weight)
  const ease = (group: string, row: Float32Array) => {
    const earlier = chosen.filter((index) => items[index].group === group).length - 1
    const share = (CHOICES_TO_HALVE + earlier) / (CHOICES_TO_HALVE + earlier + 1)
    for (const [index, item] of items.entries()) weights[index] *= (1 - row[index]) * (item.group === group ? share : 1)
  }
  const gainOf = (row: Float32Array) => {
    let gain = 0
    for (let index = 0; index < served.length; index++) gain += weights[index] * Math.max(0, row[index] - served[index])
    return gain
  }
  for (const features of covered) cover(likenessesTo(features))

  // Gains only fall, so an old one is an upper bound, and most need never be worked out again.
  const queue = range(items.length).map((index) => ({ index, gain: Number.MAX_VALUE }))
  while (chosen.length < count && queue.length) {
    let best = 0
    for (let place = 0; place < queue.length && queue[place].gain >= queue[best].gain; place++) {
      queue[place].gain = gainOf(rows[queue[place].index])
      if (queue[place].gain > queue[best].gain) best = place
    }
    const [{ index }] = queue.splice(best, 1)
    chosen.push(index)
    cover(rows[index])
    const { group } = items[index]
    if (group !== undefined) ease(group, rows[index])
    queue.sort((a, b) => b.gain - a.gain)
  }
  return chosen
}
