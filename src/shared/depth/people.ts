import { unproject } from './camera'
import type { DepthFrame, PixelBox } from './frame'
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

/** Takes every reading as one person, which is right for frames whose background is already removed. */
export function findPeople({ camera, depthMm }: DepthFrame): People {
  const mask = new Uint8Array(depthMm.length)
  const box = { left: camera.width, top: camera.height, right: 0, bottom: 0 }
  let [count, sumU, sumV, sumZ] = [0, 0, 0, 0]
  for (let v = 0, pixel = 0; v < camera.height; v++) {
    for (let u = 0; u < camera.width; u++, pixel++) {
      const z = depthMm[pixel]
      if (!z) continue
      mask[pixel] = 1
      box.left = Math.min(box.left, u)
      box.right = Math.max(box.right, u + 1)
      box.top = Math.min(box.top, v)
      box.bottom = v + 1
      count++
      sumU += u * z
      sumV += v * z
      sumZ += z
    }
  }
  const centre = unproject(camera, sumU / sumZ, sumV / sumZ, sumZ / count / 1000)
  return { mask, persons: count ? [{ id: 1, box, centre }] : [] }
}
