import type { Camera } from '../depth/camera'
import type { Scene } from '../view/scene'

export interface ImportReport {
  session: string
  camera: Camera
  frames: number
  labelledFrames: number
  skeletonFrames: number
  /** Points of unorganised clouds that lay behind others or outside the picture. */
  hiddenPoints: number
  /** Whatever had to be assumed, in sentences for the user. */
  notes: string[]
}

/** One frame as it would be imported. */
export interface ImportPreview extends Pick<ImportReport, 'frames' | 'hiddenPoints' | 'notes'> {
  scene: Scene
  metres: { width: number; height: number; nearest: number; farthest: number }
  /** Whether the frames are unorganised clouds, which have no top of their own. */
  isProjected: boolean
}

export interface ExportReport {
  out: string
  frames: number
  /** Frames that have no accepted labels. */
  framesLeftOut: number
  testPeople: string[]
  notes: string[]
}
