import { OPPOSITE_PART, PART_IDS } from '../body/parts'
import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'
import type { Rows } from '../learn/rows'
import type { Segmentation } from './blend'
import { MIRROR_IMAGE } from './distortion'
import type { Figure } from './figure'
import { sinkIslands } from './islands'
import { LoadedPasses, type Passes } from './passes'

export type { Segmentation }

/** A network is surer of new people than it has reason to be. This brings its confidence down to its accuracy. */
const TEMPERATURE = 1.2

/** The steps of `refined` that can be left out, to measure what each earns. */
export type Step = 'first pass' | 'mirror image' | 'islands'

/** A model that is ready to label frames. Make one and keep it. */
export class Segmenter {
  private readonly passes: LoadedPasses

  constructor(
    model: Passes,
    private readonly without?: Step,
  ) {
    this.passes = new LoadedPasses(model)
  }

  /** Gives every pixel of every person a part. */
  segment(frame: DepthFrame, { mask, persons }: People): Segmentation {
    const { passes } = this
    const result = { labels: new Uint8Array(mask.length), confidence: new Uint8Array(mask.length) }
    for (const person of persons) {
      passes.algebra.scoped(() => {
        const figure = { frame, mask, person }
        const scores = passes.context ? this.refinedScores(figure) : passes.run(figure).scores
        if (scores.count) passes.blender.paint(scores, figure, result)
      })
    }
    return result
  }

  private refinedScores(figure: Figure): Rows {
    const { passes, without } = this
    const mirrored = without === 'mirror image' ? undefined : this.mirroredScores(figure)
    const { scores } = passes.run(figure, { withoutFirstPass: without === 'first pass' })
    if (mirrored) this.averageIn(scores, mirrored)
    if (without !== 'islands') sinkIslands(passes.cells, scores)
    passes.algebra.scale(scores.values, 1 / TEMPERATURE)
    return scores
  }

  /** A second opinion, whose errors are partly its own. `slots` are where its cells lie when mirrored back. */
  private mirroredScores(figure: Figure) {
    const { scores } = this.passes.run(figure, { distortion: MIRROR_IMAGE, withoutFirstPass: true })
    const { slots, count, side } = this.passes.cells
    return { scores, slots: slots.slice(0, count).map((slot) => slot + side - 1 - 2 * (slot % side)) }
  }

  private averageIn({ values, width }: Rows, { scores, slots }: { scores: Rows; slots: Int32Array }): void {
    for (let row = 0; row < slots.length; row++) {
      const cell = this.passes.cells.cellAt[slots[row]]
      if (cell < 0) continue
      for (const part of PART_IDS) {
        const at = cell * width + part - 1
        values[at] = (values[at] + scores.values[row * width + OPPOSITE_PART[part] - 1]) / 2
      }
    }
  }
}
