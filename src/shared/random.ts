import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Nearby seeds give nearby first draws, so those are thrown away. */
const WARM_UP_DRAWS = 16

/** The only source of chance in Limn: the same seed gives the same draws on every machine. */
export class Random {
  private readonly generator

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed)
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.generator.next()
  }

  /** In [low, high). */
  uniform(low = 0, high = 1): number {
    return low + (high - low) * uniformFloat64(this.generator)
  }

  /** A whole number in [0, count). */
  below(count: number): number {
    return Math.floor(this.uniform(0, count))
  }

  normal(mean = 0, deviation = 1): number {
    return mean + deviation * Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(this.uniform(0, 2 * Math.PI))
  }

  chance(probability: number): boolean {
    return this.uniform() < probability
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]
  }

  /** `count` different items in random order; all of them when there are fewer. */
  sample<T>(items: ArrayLike<T>, count = items.length): T[] {
    const pool = Array.from(items)
    const taken = Math.min(count, pool.length)
    for (let place = 0; place < taken; place++) {
      const other = place + this.below(pool.length - place)
      const item = pool[other]
      pool[other] = pool[place]
      pool[place] = item
    }
    return pool.slice(0, taken)
  }

  /** A seed for independent work, such as one tree or one frame. */
  seed(): number {
    return this.below(2 ** 31)
  }
}
