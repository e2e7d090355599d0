// Labels from skeletons.
import { signedFx } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'
import { BlockFinder, blocksOf, type Thickness } from './blocks'
import { PART_COUNT } from './parts'
import type { Joints } from './skeleton'

export interface Skeleton {
  joints: Joints
  thickness?: Thickness
}

/** A point further than this from every block is somebody or something else. */
const REACH_METRES = 0.3
/** Where a part has no block, its points must stay unlabelled rather than join a neighbour. */
const REACH_WITH_PARTS_MISSING_METRES = 0.05

/** A part id for each pixel of `mask`, from the blocks of all the skeletons together. */
export function labelsFromJoints(
  { camera, depthMm }: DepthFrame,
  mask: Uint8Array,
  skeletons: readonly Skeleton[],
): Uint8Array {
  const labels = new Uint8Array(depthMm.length)
  const blocks = skeletons.flatMap(({ joints, thickness }) => {
    const own = blocksOf(joints, thickness)
    const whole = new Set(own.map(({ part }) => part)).size === PART_COUNT
    return own.map((block) => ({ ...block, reach: whole ? REACH_METRES : REACH_WITH_PARTS_MISSING_METRES }))
  })
  if (!blocks.length) return labels

  const finder = new BlockFinder(blocks)
  const { width, height, cx, cy, fy } = camera
  const fx = signedFx(camera)
  for (let v = 0, pixel = 0; v < height; v++) {
    for (let u = 0; u < width; u++, pixel++) {
      if (!mask[pixel]) continue
      const z = depthMm[pixel] / 1000
      const block = blocks[finder.nearest(((u - cx) * z) / fx, ((cy - v) * z) / fy, z)]
      if (finder.gap < block.reach) labels[pixel] = block.part
    }
  }
  return labels
}
