import type { DepthFrame } from './frame'
import type { PeopleHints } from './hints'
import { applyPaint, type People, peopleOfMask } from './person-mask'

export type { People, Person } from './person-mask'

/** Takes every reading as one person, which is right for frames whose background is already removed. */
export function findPeople(frame: DepthFrame, { painted }: PeopleHints = {}): People {
  const mask = new Uint8Array(frame.depthMm.length)
  for (let pixel = 0; pixel < mask.length; pixel++) if (frame.depthMm[pixel]) mask[pixel] = 1
  if (painted) applyPaint(frame, mask, painted)
  return peopleOfMask(frame, mask)
}
