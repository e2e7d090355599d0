// Which number each imported frame gets, and which numbers label images and skeleton rows know it by.
import { range } from '../numbers'

/** The last number in a file's name. */
export const numberInName = (stem: string): number => Number(/(\d+)\D*$/.exec(stem)?.[1])

const areDistinct = (numbers: number[]): boolean =>
  numbers.every(Number.isInteger) && new Set(numbers).size === numbers.length

export class Numbering {
  /** By place in the import. Files named as Limn names them keep their numbers, gaps and all. */
  readonly frames: number[]
  private readonly named?: number[]
  private readonly isKept: boolean

  /** There are more frames than `stems` where files hold stacks. */
  constructor(stems: string[], frameCount: number) {
    const numbers = stems.map(numberInName)
    this.named = stems.length === frameCount && areDistinct(numbers) ? numbers : undefined
    this.isKept = !!this.named && stems.every((stem) => /^\d{6}$/.test(stem))
    this.frames = this.isKept ? numbers : range(frameCount)
  }

  /**
   * For each frame, its number among `keys`: the one in its file's name, or else its place counted from 0 or from 1,
   * where that accounts for every key. Undefined where nothing matches.
   */
  match(keys: number[]): number[] | undefined {
    const wanted = new Set(keys)
    const matches = (numbers: number[]) => numbers.filter((number) => wanted.has(number)).length
    const places = range(this.frames.length)
    const counted = this.isKept ? [] : [places, places.map((place) => place + 1)]
    const ways = this.named ? [this.named, ...counted] : counted
    const whole = ways.find((numbers) => matches(numbers) === wanted.size)
    return whole ?? ways.find((numbers) => matches(numbers) > 0 && (numbers === this.named || !this.named))
  }
}
