import type { DepthFrame } from '../depth/frame'
import { colourFrame } from '../view/colours'
import { DEFAULT_LOOK } from '../view/scene'

/** Shaded depth under part colours, black where there is no reading: red, green and blue, three bytes a pixel. */
export function overlayPicture(frame: DepthFrame, labels: Uint8Array): Uint8Array {
  const rgba = colourFrame({ frame, labels }, DEFAULT_LOOK)
  const rgb = new Uint8Array(3 * labels.length)
  for (let pixel = 0; pixel < labels.length; pixel++) {
    for (let channel = 0; channel < 3; channel++) rgb[3 * pixel + channel] = rgba[4 * pixel + channel]
  }
  return rgb
}
