import type { ImportSource } from '../../shared/api/exchange'
import { type DepthFrame, toMillimetres } from '../../shared/depth/frame'
import type { ImportPreview } from '../../shared/exchange/reports'
import { hasAny } from '../../shared/formats/binary'
import { labelledPoints } from '../../shared/formats/labelled-points'
import { quantile, range } from '../../shared/numbers'
import { openRecording } from './recording'

/** Skeletons and labels often start a little late, so this many frames are searched for one that has them. */
const FRAMES_SEARCHED = 4
const POINTS_MEASURED = 20_000
/** This share of points at either end is taken for noise. */
const STRAY_SHARE = 0.002

function sizeOf(frame: DepthFrame): ImportPreview['metres'] {
  const { positions, parts } = labelledPoints(frame, new Uint8Array(frame.depthMm.length))
  const step = Math.ceil(parts.length / POINTS_MEASURED)
  const sample = range(Math.ceil(parts.length / step))
  const [[left, right], [bottom, top], [nearest, farthest]] = [0, 1, 2].map((axis) => {
    const values = sample.map((place) => positions[3 * step * place + axis])
    return [quantile(values, STRAY_SHARE), quantile(values, 1 - STRAY_SHARE)]
  })
  return { width: right - left, height: top - bottom, nearest, farthest }
}

export async function previewImport(source: ImportSource): Promise<ImportPreview> {
  const { camera, frameCount, notes, isProjected, frames } = await openRecording(source)
  const first = []
  for await (const frame of frames()) if (hasAny(frame.depth) && first.push(frame) === FRAMES_SEARCHED) break
  const shown = first.find(({ labels }) => labels) ?? first.find(({ bodies }) => bodies?.length) ?? first[0]
  const { depth, labels, bodies, hiddenPoints } = shown
  const frame = { camera, depthMm: toMillimetres(depth, camera.unitsPerMetre) }
  return {
    scene: { frame, labels, bodies },
    metres: sizeOf(frame),
    frames: frameCount,
    hiddenPoints,
    notes,
    isProjected,
  }
}
