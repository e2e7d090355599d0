// The files that each export format makes.
import { crc32 } from 'node:zlib'
import { type Camera, cameraSchema } from '../../shared/depth/camera'
import type { DepthFrame } from '../../shared/depth/frame'
import type { ExportFormat } from '../../shared/exchange/export-formats'
import { OWN_CLASS_LINES } from '../../shared/formats/class-list'
import { CAMERA_FILE, encodeKitti } from '../../shared/formats/kitti'
import { labelledPoints } from '../../shared/formats/labelled-points'
import { encodeNpz } from '../../shared/formats/npz'
import { overlayPicture } from '../../shared/formats/overlay'
import { encodePcd } from '../../shared/formats/pcd'
import { encodePly } from '../../shared/formats/ply'
import { formatJson } from '../../shared/formats/versioned'
import type { Passes } from '../../shared/segment/passes'
import { Segmenter } from '../../shared/segment/segmenter'
import { frameTrade, type Place } from '../jobs/over-frames'
import { encodeColourPng, encodeMaskPng } from '../project/png-encoder'
import { predictFrame } from '../segment/predict'

/** One frame's files, by extension. */
type Files = Record<string, Uint8Array>

export const FRAME_ENCODERS: Record<ExportFormat, (frame: DepthFrame, labels: Uint8Array) => Files | Promise<Files>> = {
  ply: (frame, labels) => ({ ply: encodePly(labelledPoints(frame, labels), frame.camera) }),
  pcd: (frame, labels) => ({ pcd: encodePcd(labelledPoints(frame, labels), frame.camera) }),
  kitti: (frame, labels) => encodeKitti(labelledPoints(frame, labels)),
  npz: (frame, labels) => ({ npz: Buffer.concat(encodeNpz(frame, labels, crc32)) }),
  png: async (frame, labels) => ({ png: await encodeMaskPng(labels, frame.camera) }),
  overlay: async (frame, labels) => ({ png: await encodeColourPng(overlayPicture(frame, labels), frame.camera) }),
}

/** Where the labels come from. */
export type LabelSource = 'accepted' | 'none' | Passes

export const exportTrade = frameTrade('export', ({ format, source }: { format: ExportFormat; source: LabelSource }) => {
  const segmenter = typeof source === 'string' ? undefined : new Segmenter(source)
  async function read({ session, frame: number }: Place) {
    if (segmenter) return predictFrame(segmenter, session, number)
    const frame = await session.readFrame(number)
    return {
      frame,
      labels: source === 'none' ? new Uint8Array(frame.depthMm.length) : await session.readLabels(number),
    }
  }
  return async (place: Place) => {
    const { frame, labels } = await read(place)
    return FRAME_ENCODERS[format](frame, labels)
  }
})

/** What the frames' own files cannot say, by file name. */
export function companionFiles(format: ExportFormat, camera: Camera): Record<string, string> {
  if (format === 'png') return { 'classes.txt': OWN_CLASS_LINES }
  if (format !== 'kitti') return {}
  return { 'classes.txt': OWN_CLASS_LINES, [CAMERA_FILE]: formatJson(cameraSchema.parse(camera)) }
}
