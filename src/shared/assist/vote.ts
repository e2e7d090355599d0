import type { Guess } from './surface'

/** A model this sure (of 255) overrules the blocks, which know nothing of the surface and lag a quick limb. */
const SURER_THAN_BLOCKS = 240
/** How far the blocks are trusted where the model says otherwise. */
const DISPUTED_CONFIDENCE = 128

/** One guess from a model's and from labels made of blocks. */
export function withBlocks(model: Guess, blocks: Uint8Array): Guess {
  const [labels, confidence] = [model.labels.slice(), model.confidence.slice()]
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (!blocks[pixel] || blocks[pixel] === labels[pixel] || confidence[pixel] >= SURER_THAN_BLOCKS) continue
    labels[pixel] = blocks[pixel]
    confidence[pixel] = DISPUTED_CONFIDENCE
  }
  return { labels, confidence }
}
