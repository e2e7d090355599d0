// Walking across a surface of a grid to where it ends.
import { type Grid, surfaceStepMm } from './grid'

/** Whether two neighbouring cells lie on one surface of one region. */
export const continues = ({ depthMm }: Grid, ids: Int32Array, cell: number, next: number): boolean =>
  ids[next] === ids[cell] && Math.abs(depthMm[next] - depthMm[cell]) <= surfaceStepMm(depthMm[cell])

/** How many steps of `stride` (±1 or ± a row) lead from a cell to the last one in view. */
function stepsToBorder({ camera: { width, height } }: Grid, cell: number, stride: number): number {
  const j = (cell / width) | 0
  const i = cell - j * width
  return stride === 1 ? width - 1 - i : stride === -1 ? i : stride > 0 ? height - 1 - j : j
}

/** How many cells beyond `cell` the surface goes on. */
export function runFrom(grid: Grid, ids: Int32Array, cell: number, stride: number): number {
  const most = stepsToBorder(grid, cell, stride)
  let steps = 0
  for (let at = cell; steps < most && continues(grid, ids, at, at + stride); at += stride) steps++
  return steps
}

/** Clear: nothing near lies beyond. Hidden: something nearer, or the end of the view. Joined: it runs into something. */
type Ending = 'clear' | 'hidden' | 'joined'

/** A sensor's shadows, and the blank border of its image, are no wider than this share of its focal length. */
const WIDEST_SHADOW = 0.07

/** How a surface ends at `cell`, going by the first reading beyond it. One past `clearGap` cells says nothing. */
export function endingAt(grid: Grid, cell: number, stride: number, clearGap = Infinity): Ending {
  const { depthMm, camera } = grid
  const toBorder = stepsToBorder(grid, cell, stride)
  const step = surfaceStepMm(depthMm[cell])
  for (let steps = 1; steps <= WIDEST_SHADOW * camera.fx; steps++) {
    if (steps > toBorder) return 'hidden'
    const beyond = depthMm[cell + steps * stride]
    if (beyond && steps > clearGap) return 'clear'
    if (beyond) return beyond > depthMm[cell] + step ? 'clear' : beyond < depthMm[cell] - step ? 'hidden' : 'joined'
  }
  return 'clear'
}

const MOST_BULGE = 0.15

/** How far a stretch of a row bulges towards the sensor, as a share of its width: 0 for a board, 0.1 for a limb. */
export function bulgeOf({ depthMm, camera }: Grid, start: number, count: number): number {
  const rim = Math.max(1, Math.round(count / 7))
  let rims = 0
  let middle = 0
  for (let step = 0; step < count; step++) {
    if (step < rim || step >= count - rim) rims += depthMm[start + step] / (2 * rim)
    else middle += depthMm[start + step] / (count - 2 * rim)
  }
  return Math.max(-MOST_BULGE, Math.min(((rims - middle) * camera.fx) / (count * middle), MOST_BULGE))
}
