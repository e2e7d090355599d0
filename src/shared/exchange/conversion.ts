import type { z } from 'zod'
import { type Camera, cameraSchema } from '../depth/camera'
import type { NumberArray } from '../formats/binary'
import type { SourceFrame } from '../formats/source-frame'

/** A camera as users write one down: units and mirroring may be left out. */
export const givenCameraSchema = cameraSchema.partial({ unitsPerMetre: true, mirrored: true })

export type GivenCamera = z.infer<typeof givenCameraSchema>

export const CAMERA_NAMES = { kinect1: 'Kinect v1', kinect2: 'Kinect v2', azure: 'Azure Kinect' } as const

export type CameraPreset = keyof typeof CAMERA_NAMES

export const isCameraPreset = (name: string): name is CameraPreset => Object.hasOwn(CAMERA_NAMES, name)

/** What the user says of their files. Each overrides what the files say, and what is missing is worked out. */
export interface Choices {
  camera?: CameraPreset | GivenCamera
  unitsPerMetre?: number
  mirrored?: boolean
  /** Whether +y is up in an unorganised cloud. */
  yUp?: boolean
}

export const givenCamera = ({ camera }: Choices): GivenCamera | undefined =>
  typeof camera === 'object' ? camera : undefined

export interface ConvertedFrame {
  /** In the camera's `unitsPerMetre`. */
  depth: Uint16Array
  /** A class id for each pixel. */
  labels?: NumberArray
  /** Points that lay behind others or outside the picture. */
  hiddenPoints: number
}

/** Settled on one frame and then applied to all, since a session has one camera. */
export interface Conversion<Frame extends SourceFrame = SourceFrame> {
  camera: Camera
  /** Whatever had to be assumed, in sentences for the user. */
  notes: string[]
  convert(frame: Frame): ConvertedFrame
}

export function checkSameSize(frame: SourceFrame, { width, height }: Camera): void {
  if (frame.width === width && frame.height === height) return
  throw new Error(`this frame is ${frame.width}×${frame.height}, but the camera is ${width}×${height}`)
}
