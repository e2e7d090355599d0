// The files that each export format makes.
import { type Camera, cameraSchema } from '../../shared/depth/camera'
import type { DepthFrame } from '../../shared/depth/frame'
import type { ExportFormat } from '../../shared/exchange/export-formats'
import { OWN_CLASS_LINES } from '../../shared/formats/class-list'
import { encodeKitti } from '../../shared/formats/kitti'
import { labelledPoints } from '../../shared/formats/labelled-points'
import { encodeNpz } from '../../shared/formats/npz'
import { overlayPicture } from '../../shared/formats/overlay'
import { encodePcd } from '../../shared/formats/pcd'
import { encodePly } from '../../shared/formats/ply'
import { encodeIndexedPng, encodePng } from '../../shared/formats/png'
import { formatJson } from '../../shared/formats/versioned'

/** Beside KITTI scans, which have no header to hold it. */
export const CAMERA_FILE = 'camera.json'

/** One frame's files, by extension. */
export const FRAME_ENCODERS: Record<
  ExportFormat,
  (frame: DepthFrame, labels: Uint8Array) => Record<string, Uint8Array>
> = {
  ply: (frame, labels) => ({ ply: encodePly(labelledPoints(frame, labels), frame.camera) }),
  pcd: (frame, labels) => ({ pcd: encodePcd(labelledPoints(frame, labels), frame.camera) }),
  kitti: (frame, labels) => encodeKitti(labelledPoints(frame, labels)),
  npz: (frame, labels) => ({ npz: encodeNpz(frame, labels) }),
  png: (frame, labels) => ({ png: encodeIndexedPng(labels, frame.camera) }),
  overlay: (frame, labels) => ({ png: encodePng(overlayPicture(frame, labels), frame.camera) }),
}

/** What the frames' own files cannot say, by file name. */
export function companionFiles(format: ExportFormat, camera: Camera): Record<string, string> {
  if (format === 'png') return { 'classes.txt': OWN_CLASS_LINES }
  if (format !== 'kitti') return {}
  return { 'classes.txt': OWN_CLASS_LINES, [CAMERA_FILE]: formatJson(cameraSchema.parse(camera)) }
}
