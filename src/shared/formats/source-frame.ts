// A frame as another tool's file holds it, before its units and camera are settled.
import type { Body } from '../body/skeleton'
import type { Camera } from '../depth/camera'
import type { Vec3 } from '../depth/vector'
import type { NumberArray } from './binary'

interface Extras {
  /** Where the format settles it. */
  camera?: Camera
  /** A class id for each pixel or point. */
  labels?: NumberArray
  bodies?: Body[]
  seconds?: number
}

export interface DepthImage extends Extras {
  width: number
  height: number
  /** Row by row. */
  values: NumberArray
}

/** A sensor's pose, as PCD files give it. */
export interface Viewpoint {
  origin: Vec3
  /** A unit quaternion. */
  rotation: { w: number; axis: Vec3 }
}

export interface Cloud extends Extras {
  /** An organised cloud has a point for each pixel, row by row. Any other is one row or one column. */
  width: number
  height: number
  x: NumberArray
  y: NumberArray
  z: NumberArray
  viewpoint?: Viewpoint
}

export type SourceFrame = DepthImage | Cloud

export const isCloud = (frame: SourceFrame): frame is Cloud => 'z' in frame

export const notDepth = (what: string): Error =>
  new Error(`this is ${what}, which holds no distances; import the 16-bit or floating-point depth that it shows`)
