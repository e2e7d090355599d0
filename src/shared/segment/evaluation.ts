// How well predicted parts agree with labels, pooled over frames.
import { z } from 'zod'
import { PART_COUNT, PART_IDS, PART_NAMES } from '../body/parts'
import { accuracyOf, addConfusions, type Confusion, emptyConfusion, iouOf, meanIouOf } from '../learn/metrics'
import { sum } from '../numbers'

const frameRefSchema = z.object({ session: z.string(), frame: z.int() })
export type FrameRef = z.infer<typeof frameRefSchema>

export const evaluationSchema = z.object({
  /** The percentage of all labelled points that are right. */
  accuracy: z.number(),
  meanIoU: z.number(),
  parts: z.array(z.object({ id: z.int(), name: z.string(), iou: z.number().nullable(), points: z.number() })),
  /** A row for each true part and a column for each predicted one, then a column for points not found on a person. */
  confusion: z.array(z.array(z.number())),
  frames: z.int(),
  /** The share of the scored labels that a model had made, from 0 to 1. */
  modelMadeShare: z.number(),
  /** The worst first. */
  worstFrames: z.array(frameRefSchema.extend({ accuracy: z.number() })),
  /** For each cell of `confusion`, the frame with the most points in it. */
  confusionFrames: z.array(z.array(frameRefSchema.nullable())),
})

export type Evaluation = z.infer<typeof evaluationSchema>

const WORST_FRAMES = 20
const COLUMNS = PART_COUNT + 1

export function partConfusion(truth: Uint8Array, predicted: Uint8Array): Confusion {
  const confusion = emptyConfusion(PART_COUNT, COLUMNS)
  for (let pixel = 0; pixel < truth.length; pixel++) {
    if (truth[pixel]) confusion[truth[pixel] - 1][(predicted[pixel] || COLUMNS) - 1]++
  }
  return confusion
}

/** Adds up frames in constant memory. */
export class Scorecard {
  private confusion = emptyConfusion(PART_COUNT, COLUMNS)
  private readonly mostInCell = emptyConfusion(PART_COUNT, COLUMNS)
  private readonly confusionFrames = this.confusion.map((row) => row.map((): FrameRef | null => null))
  private worstFrames: Evaluation['worstFrames'] = []
  private frames = 0
  private modelMadePoints = 0

  add(at: FrameRef, confusion: Confusion, modelMadePoints = 0): void {
    const accuracy = accuracyOf(confusion)
    if (Number.isNaN(accuracy)) return
    this.frames++
    this.modelMadePoints += modelMadePoints
    this.confusion = addConfusions(this.confusion, confusion)
    this.worstFrames = [...this.worstFrames, { ...at, accuracy }]
      .sort((a, b) => a.accuracy - b.accuracy)
      .slice(0, WORST_FRAMES)
    for (const [truth, row] of confusion.entries()) {
      for (const [predicted, points] of row.entries()) {
        if (points <= this.mostInCell[truth][predicted]) continue
        this.mostInCell[truth][predicted] = points
        this.confusionFrames[truth][predicted] = at
      }
    }
  }

  /** Undefined until a labelled point has been added. */
  result(): Evaluation | undefined {
    const { confusion, frames, worstFrames, confusionFrames } = this
    if (!frames) return undefined
    const ious = iouOf(confusion)
    return {
      accuracy: accuracyOf(confusion),
      meanIoU: meanIouOf(confusion),
      parts: PART_IDS.map((id) => ({ id, name: PART_NAMES[id], iou: ious[id - 1], points: sum(confusion[id - 1]) })),
      confusion,
      frames,
      modelMadeShare: this.modelMadePoints / sum(confusion.map(sum)),
      worstFrames,
      confusionFrames,
    }
  }
}
