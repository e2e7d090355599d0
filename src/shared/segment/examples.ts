// Labelled people cut out of their frames: small whatever the camera, and shared between threads without a copy.
import type { DepthFrame } from '../depth/frame'
import type { People, Person } from '../depth/people'
import type { Figure } from './figure'
import { pixelMapping } from './grid'

export type Example = Required<Figure>

/** An example for each person in the frame who has any label. */
export function examplesIn(frame: DepthFrame, { mask, persons }: People, labels: Uint8Array): Example[] {
  return persons.map((person) => cutOut(frame, mask, person, labels)).filter((example) => example.labels.some(Boolean))
}

function cutOut({ camera, depthMm }: DepthFrame, mask: Uint8Array, person: Person, labels: Uint8Array): Example {
  const { left, top, right, bottom } = person.box
  // Pixels finer than the grid would never be read.
  const stride = Math.max(1, Math.floor(pixelMapping(camera, person).vPerPoint))
  const [width, height] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)]
  const pixels = width * height
  const buffer = new SharedArrayBuffer(4 * pixels)
  const [fx, fy, cx, cy] = [camera.fx, camera.fy, camera.cx - left, camera.cy - top].map((value) => value / stride)
  const example = {
    frame: { camera: { ...camera, width, height, fx, fy, cx, cy }, depthMm: new Uint16Array(buffer, 0, pixels) },
    mask: new Uint8Array(buffer, 2 * pixels, pixels),
    labels: new Uint8Array(buffer, 3 * pixels, pixels),
    person: { ...person, box: { left: 0, top: 0, right: width, bottom: height } },
  }
  for (let v = 0, at = 0; v < height; v++) {
    for (let u = 0; u < width; u++, at++) {
      const pixel = (top + v * stride) * camera.width + left + u * stride
      if (mask[pixel] !== person.id) continue
      example.frame.depthMm[at] = depthMm[pixel]
      example.mask[at] = person.id
      example.labels[at] = labels[pixel]
    }
  }
  return example
}
