// The pinhole camera, and the one place that knows what `mirrored` means.
import { z } from 'zod'
import type { Vec3 } from './vector'

export const MAX_IMAGE_SIDE = 4096

const side = z.int().min(1).max(MAX_IMAGE_SIDE)

export const cameraSchema = z.object({
  width: side,
  height: side,
  fx: z.number().positive(),
  fy: z.number().positive(),
  cx: z.number(),
  cy: z.number(),
  /** Of the depth images on disk. In memory depth is always in millimetres. */
  unitsPerMetre: z.number().positive(),
  /** True when a person facing the sensor has their left on the image's left. */
  mirrored: z.boolean(),
})

export type Camera = z.infer<typeof cameraSchema>

export const CAMERA_PRESETS = {
  kinect1: { width: 640, height: 480, fx: 576, fy: 576, cx: 320, cy: 240, unitsPerMetre: 1000, mirrored: false },
  kinect2: { width: 512, height: 424, fx: 366, fy: 366, cx: 260, cy: 205, unitsPerMetre: 1000, mirrored: true },
  azure: { width: 640, height: 576, fx: 504, fy: 504, cx: 320, cy: 330, unitsPerMetre: 1000, mirrored: false },
} as const satisfies Record<string, Camera>

/** Image columns per unit of x/z: negative when +x lies to the image's left. */
export const signedFx = (camera: Camera): number => (camera.mirrored ? camera.fx : -camera.fx)

/** The point seen at column `u` and row `v`, `z` metres along the optical axis. */
export const unproject = (camera: Camera, u: number, v: number, z: number): Vec3 => [
  ((u - camera.cx) * z) / signedFx(camera),
  ((camera.cy - v) * z) / camera.fy,
  z,
]

/** Where a point falls in the image. Whole numbers are pixel centres. */
export const project = (camera: Camera, [x, y, z]: Vec3): [u: number, v: number] => [
  camera.cx + (signedFx(camera) * x) / z,
  camera.cy - (camera.fy * y) / z,
]
