import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'
import type { Rows } from '../learn/rows'
import type { Segmentation } from './blend'
import type { Figure } from './figure'
import { sinkIslands } from './islands'
import { LoadedPasses, type Passes } from './passes'

export type { Segmentation }

/** A network is surer of new people than it has reason to be. This brings its confidence down to its accuracy. */
const TEMPERATURE = 1.2

/** The steps of `refined` that can be left out, to measure what each earns. */
export type Step = 'first pass' | 'islands'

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
    const { scores } = passes.run(figure, { withoutFirstPass: without === 'first pass' })
    if (without !== 'islands') sinkIslands(passes.cells, scores)
    passes.algebra.scale(scores.values, 1 / TEMPERATURE)
    return scores
  }
}
