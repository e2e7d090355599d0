import type { Body } from '../body/skeleton'
import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'
import type { Vec3 } from '../depth/vector'

export interface Line {
  from: Vec3
  to: Vec3
  /** A CSS colour. */
  colour: string
  dashed?: boolean
}

/** What there is to see. The arrays have a byte for each pixel of the frame. */
export interface Scene {
  frame: DepthFrame
  /** Without it, every reading counts as a person's. */
  people?: People
  /** `shadingOf` the frame, if another thread has already worked it out. */
  shading?: Uint8Array
  labels?: Uint8Array
  /** From 0, a guess, to 255, certain. */
  confidence?: Uint8Array
  /** Points that are not 0 here stand out, such as a model's errors. */
  marked?: Uint8Array
  bodies?: readonly Body[]
  lines?: readonly Line[]
}

/** How a scene is shown. */
export interface Look {
  /** "doubt" is the parts, faded, with a glow where the confidence is low. */
  colouring: 'parts' | 'confidence' | 'doubt' | 'people'
  /** Also show the points that are neither a person's nor labelled. */
  showRoom: boolean
  showSkeleton: boolean
  /** Make people's unlabelled points stand out. */
  showUnlabelled: boolean
  hiddenParts: readonly number[]
  /** Of the colours over the bare surface, from 0 to 1. */
  opacity: number
  /** In the cloud; at 1 the points just touch. */
  pointSize: number
}

export const DEFAULT_LOOK: Look = {
  colouring: 'parts',
  showRoom: false,
  showSkeleton: true,
  showUnlabelled: false,
  hiddenParts: [],
  opacity: 1,
  pointSize: 1,
}
