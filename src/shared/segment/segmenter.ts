import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'
import type { Segmentation } from './blend'
import { sinkIslands } from './islands'
import { LoadedPasses, type Passes } from './passes'

export type { Segmentation }

/** A model that is ready to label frames. Make one and keep it. */
export class Segmenter {
  private readonly passes: LoadedPasses

  constructor(model: Passes) {
    this.passes = new LoadedPasses(model)
  }

  /** Gives every pixel of every person a part. */
  segment(frame: DepthFrame, { mask, persons }: People): Segmentation {
    const { passes } = this
    const result = { labels: new Uint8Array(mask.length), confidence: new Uint8Array(mask.length) }
    for (const person of persons) {
      passes.algebra.scoped(() => {
        const figure = { frame, mask, person }
        const { scores } = passes.run(figure)
        if (passes.context) sinkIslands(passes.cells, scores)
        if (scores.count) passes.blender.paint(scores, figure, result)
      })
    }
    return result
  }
}
