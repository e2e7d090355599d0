// From a mask of person ids to the list of persons.
import { type Camera, unproject } from './camera'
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

/** Sums over a person's pixels of depth in millimetres, alone and times the column and the row. */
interface Tally {
  count: number
  sumZ: number
  sumUZ: number
  sumVZ: number
  box: PixelBox
}

export const personOf = (id: number, camera: Camera, { count, sumZ, sumUZ, sumVZ, box }: Tally): Person => ({
  id,
  box,
  centre: unproject(camera, sumUZ / sumZ, sumVZ / sumZ, sumZ / count / 1000),
})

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
      tallies[id] ??= { count: 0, sumZ: 0, sumUZ: 0, sumVZ: 0, box: { left: from, top: v, right: u, bottom: v } }
      const tally = tallies[id]
      tally.count += u - from
      tally.sumZ += sumZ
      tally.sumUZ += sumUZ
      tally.sumVZ += v * sumZ
      tally.box.left = Math.min(tally.box.left, from)
      tally.box.right = Math.max(tally.box.right, u)
      tally.box.bottom = v + 1
      // The pixel that ended this run may begin another person's.
      u--
    }
  }
  return { mask, persons: tallies.flatMap((tally, id) => [personOf(id, frame.camera, tally)]) }
}

export function applyPaint({ depthMm }: DepthFrame, mask: Uint8Array, painted: Uint8Array): void {
  for (let pixel = 0; pixel < mask.length; pixel++) {
    const paint = painted[pixel]
    if (paint !== Paint.Untouched && depthMm[pixel]) mask[pixel] = paint === Paint.NotPerson ? 0 : paint
  }
}
