import type { Guess } from './surface'

/** A model this sure (of 255) overrules the blocks, which know nothing of the surface and lag a quick limb. */
const SURER_THAN_BLOCKS = 240
/** A model that disputes more than this share of the blocks has misread the pose, however sure it is. */
const MOST_DISPUTED = 0.3
/** How far the blocks are trusted where the model says otherwise. */
const DISPUTED_CONFIDENCE = 128

/** One guess from a model's and from labels made of blocks. */
export function withBlocks(model: Guess, blocks: Uint8Array): Guess {
  const [labels, confidence] = [model.labels.slice(), model.confidence.slice()]
  const disputed = []
  let covered = 0
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (!blocks[pixel]) continue
    covered++
    if (blocks[pixel] !== labels[pixel]) disputed.push(pixel)
  }
  const isLost = disputed.length > MOST_DISPUTED * covered
  for (const pixel of disputed) {
    if (!isLost && confidence[pixel] >= SURER_THAN_BLOCKS) continue
    labels[pixel] = blocks[pixel]
    confidence[pixel] = DISPUTED_CONFIDENCE
  }
  return { labels, confidence }
}
