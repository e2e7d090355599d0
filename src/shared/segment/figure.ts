import type { DepthFrame } from '../depth/frame'
import type { Person } from '../depth/people'

/** One person in one frame, with their labels when they are to be learnt from. */
export interface Figure {
  frame: DepthFrame
  mask: Uint8Array
  person: Person
  labels?: Uint8Array
}
