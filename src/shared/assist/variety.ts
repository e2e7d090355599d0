// Chooses the items that stand best for all the rest: greedy facility location, evaluated lazily.
import { range } from '../numbers'

export interface Item {
  features: Float32Array
  /** How much it matters that something like this is chosen. */
  weight: number
}

function distanceBetween(a: Float32Array, b: Float32Array): number {
  let square = 0
  for (let index = 0; index < a.length; index++) square += (a[index] - b[index]) ** 2
  return Math.sqrt(square)
}

/** Indices of up to `count` items, the most useful first. What is like something `covered` gains little. */
export function chooseVaried(items: readonly Item[], covered: readonly Float32Array[], count: number): number[] {
  const distancesFrom = (features: Float32Array) =>
    new Float32Array(items.map((item) => distanceBetween(features, item.features)))
  const rows = items.map(({ features }) => distancesFrom(features))
  // From each item to the nearest that is chosen; at first, to the furthest of all.
  const gaps = Float32Array.from(rows, (row) => row.reduce((most, metres) => Math.max(most, metres), 0))
  const cover = (row: Float32Array) => {
    for (let index = 0; index < gaps.length; index++) gaps[index] = Math.min(gaps[index], row[index])
  }
  const gainOf = (row: Float32Array) => {
    let gain = 0
    for (let index = 0; index < gaps.length; index++)
      gain += items[index].weight * Math.max(0, gaps[index] - row[index])
    return gain
  }
  for (const features of covered) cover(distancesFrom(features))

  // Gains only fall, so an old one is an upper bound, and most need never be worked out again.
  const queue = range(items.length).map((index) => ({ index, gain: Number.MAX_VALUE }))
  const chosen: number[] = []
  while (chosen.length < count && queue.length) {
    let best = 0
    for (let place = 0; place < queue.length && queue[place].gain >= queue[best].gain; place++) {
      queue[place].gain = gainOf(rows[queue[place].index])
      if (queue[place].gain > queue[best].gain) best = place
    }
    const [{ index }] = queue.splice(best, 1)
    chosen.push(index)
    cover(rows[index])
    queue.sort((a, b) => b.gain - a.gain)
  }
  return chosen
}
