import { z } from 'zod'
import { type Camera, cameraSchema } from '../depth/camera'
import type { NumberArray } from '../formats/binary'
import type { SourceFrame } from '../formats/source-frame'

/** A camera as users write one down: all but the focal lengths and the centre may be left out. */
export const givenCameraSchema = cameraSchema.partial({
  width: true,
  height: true,
  unitsPerMetre: true,
  mirrored: true,
})

export type GivenCamera = z.infer<typeof givenCameraSchema>

export const CAMERA_NAMES = { kinect1: 'Kinect v1', kinect2: 'Kinect v2', azure: 'Azure Kinect' } as const

export type CameraPreset = keyof typeof CAMERA_NAMES

export const CAMERA_PRESET_IDS = Object.keys(CAMERA_NAMES) as CameraPreset[]

/** What the user says of their files. Each overrides what the files say, and what is missing is worked out. */
export const choicesSchema = z.object({
  camera: z.union([z.enum(CAMERA_PRESET_IDS), givenCameraSchema]).optional(),
  unitsPerMetre: z.number().positive().optional(),
  mirrored: z.boolean().optional(),
  /** Whether +y is up in an unorganised cloud. */
  yUp: z.boolean().optional(),
})

export type Choices = z.infer<typeof choicesSchema>

export const givenCamera = ({ camera }: Choices): GivenCamera | undefined =>
  typeof camera === 'object' ? camera : undefined

/** The camera to use, if any is known. A preset only describes a make, so a file's own camera goes before it. */
export function knownCamera({ camera: own }: SourceFrame, choices: Choices, notes: string[]): Choices['camera'] {
  if (!own || typeof choices.camera !== 'string') return choices.camera ?? own
  notes.push(OWN_CAMERA_USED)
  return own
}

export const ASK_FOR_CAMERA = "give the camera's focal length and centre"
export const ASK_FOR_UNITS = 'give the units per metre'

export const OWN_CAMERA_USED = 'The files have a camera of their own, which was used in place of the given one.'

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
  isProjected?: boolean
  convert(frame: Frame): ConvertedFrame
}

export function checkSameSize(frame: SourceFrame, { width, height }: Camera): void {
  if (frame.width === width && frame.height === height) return
  throw new Error(`this frame is ${frame.width}×${frame.height}, but the camera is ${width}×${height}`)
}
