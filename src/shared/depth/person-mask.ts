// From a mask of person ids to the list of persons.
import { unproject } from './camera'
import type { DepthFrame, PixelBox } from './frame'
import { Paint } from './hints'
import type { Vec3 } from './vector'

export interface Person {
  /** This person's value in the mask, from 1. */
  id: number
  box: PixelBox
  /** The mean of the person's points. */
  centre: Vec3
}

export interface People {
  /** For each pixel, the id of the person there, or 0. A pixel with no reading is always 0. */
  mask: Uint8Array
  persons: Person[]
}

/** Sums over one person's pixels, added a run of a row at a time. */
class Tally {
  private readonly box = { left: Infinity, top: Infinity, right: 0, bottom: 0 }
  private count = 0
  private sumUZ = 0
  private sumVZ = 0
  private sumZ = 0

  addRun(v: number, from: number, to: number, sumZ: number, sumUZ: number): void {
    const { box } = this
    box.left = Math.min(box.left, from)
    box.right = Math.max(box.right, to)
    box.top = Math.min(box.top, v)
    box.bottom = v + 1
    this.count += to - from
    this.sumUZ += sumUZ
    this.sumVZ += v * sumZ
    this.sumZ += sumZ
  }

  persons(id: number, { camera }: DepthFrame): Person[] {
    const { box, count, sumUZ, sumVZ, sumZ } = this
    return count ? [{ id, box, centre: unproject(camera, sumUZ / sumZ, sumVZ / sumZ, sumZ / count / 1000) }] : []
  }
}

/** `within` saves looking where the mask is known to be 0. */
export function peopleOfMask(frame: DepthFrame, mask: Uint8Array, within?: PixelBox): People {
  const { depthMm } = frame
  const { width, height } = frame.camera
  const tallies: Tally[] = []
  const { left, top, right, bottom } = within ?? { left: 0, top: 0, right: width, bottom: height }
  for (let v = top, row = top * width; v < bottom; v++, row += width) {
    for (let u = left; u < right; u++) {
      const id = mask[row + u]
      if (!id) continue
      const from = u
      let sumZ = 0
      let sumUZ = 0
      for (; u < right && mask[row + u] === id; u++) {
        sumZ += depthMm[row + u]
        sumUZ += u * depthMm[row + u]
      }
      tallies[id] ??= new Tally()
      tallies[id].addRun(v, from, u--, sumZ, sumUZ)
    }
  }
  return { mask, persons: tallies.flatMap((tally, id) => tally.persons(id, frame)) }
}

export function applyPaint({ depthMm }: DepthFrame, mask: Uint8Array, painted: Uint8Array): void {
  for (let pixel = 0; pixel < mask.length; pixel++) {
    const paint = painted[pixel]
    if (paint !== Paint.Untouched && depthMm[pixel]) mask[pixel] = paint === Paint.NotPerson ? 0 : paint
  }
}
