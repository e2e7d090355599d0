// Stops labels from flickering: a point that has not moved keeps its part until the evidence for another outweighs it.
import type { DepthFrame } from '../depth/frame'
import { noiseMm } from '../depth/grid'
import type { People } from '../depth/people'

interface Labelling {
  labels: Uint8Array
  confidence: Uint8Array
}

/** Evidence fades by half in this time, which is about all that a moving border lags. */
const HALF_LIFE_SECONDS = 0.045
/** Where more of the people than this is somewhere new, the frame does not follow on from the last. */
const MOST_SHARE_MOVED = 0.5
const MOVED_MM = 100

export class SteadyLabels {
  private last?: { depthMm: Uint16Array; labels: Uint8Array; evidence: Uint16Array }

  /** Whether the people are too unlike those of the last frame to be the same ones a moment later. */
  isJump({ depthMm, camera }: DepthFrame, { mask, persons }: People): boolean {
    const { last } = this
    if (last?.depthMm.length !== depthMm.length) return true
    let points = 0
    let moved = 0
    for (const { id, box } of persons) {
      for (let v = box.top; v < box.bottom; v += 2) {
        for (let pixel = v * camera.width + box.left; pixel < v * camera.width + box.right; pixel += 2) {
          if (mask[pixel] !== id) continue
          points++
          if (Math.abs(depthMm[pixel] - last.depthMm[pixel]) > MOVED_MM) moved++
        }
      }
    }
    return moved > MOST_SHARE_MOVED * points
  }

  /** Changes `labels` and `confidence` in place. `elapsedSeconds` is Infinity after a jump. */
  steady(
    { depthMm, camera }: DepthFrame,
    { mask, persons }: People,
    { labels, confidence }: Labelling,
    elapsedSeconds: number,
  ) {
    const kept = 0.5 ** (elapsedSeconds / HALF_LIFE_SECONDS)
    const last = kept ? this.last : undefined
    const evidence = new Uint16Array(labels.length)
    for (const { id, box, centre } of persons) {
      const stillMm = 15 + noiseMm(1000 * centre[2])
      for (let v = box.top; v < box.bottom; v++) {
        for (let pixel = v * camera.width + box.left; pixel < v * camera.width + box.right; pixel++) {
          if (mask[pixel] !== id) continue
          // A part that barely won says next to nothing.
          const now = Math.max(1, 2 * confidence[pixel] - 220)
          if (!last || Math.abs(depthMm[pixel] - last.depthMm[pixel]) > stillMm) {
            evidence[pixel] = now
            continue
          }
          const before = kept * last.evidence[pixel]
          const agrees = labels[pixel] === last.labels[pixel]
          evidence[pixel] = agrees ? before + now : Math.abs(before - now)
          if (agrees || before <= now) continue
          labels[pixel] = last.labels[pixel]
          confidence[pixel] = Math.min(confidence[pixel], 255 - confidence[pixel])
        }
      }
    }
    this.last = { depthMm, labels, evidence }
  }
}
