// Planar patches of a grid, grown from small blocks. A plane is linear in inverse depth, 1/z = a·x/z + b·y/z + c,
// so it is fitted by least squares from sums that simply add when blocks merge.
import { type Grid, noiseMm } from './grid'
import type { Plane } from './hints'
import { length, scale, type Vec3 } from './vector'

export const BLOCK = 6

/** Sums over cells of x = x/z, y = y/z and w = 1/z, and of their products. */
export class PlaneFit {
  count = 0
  private x = 0
  private y = 0
  private w = 0
  private xx = 0
  private xy = 0
  private yy = 0
  private xw = 0
  private yw = 0
  private ww = 0

  addCell(x: number, y: number, w: number): void {
    this.count++
    this.x += x
    this.y += y
    this.w += w
    this.xx += x * x
    this.xy += x * y
    this.yy += y * y
    this.xw += x * w
    this.yw += y * w
    this.ww += w * w
  }

  add(other: PlaneFit): void {
    this.count += other.count
    this.x += other.x
    this.y += other.y
    this.w += other.w
    this.xx += other.xx
    this.xy += other.xy
    this.yy += other.yy
    this.xw += other.xw
    this.yw += other.yw
    this.ww += other.ww
  }

  /** Metres. */
  get depth(): number {
    return this.count / this.w
  }

  /** The a, b and c of the best plane. */
  solve(): Vec3 {
    const { count, x, y, w } = this
    const xx = this.xx - (x * x) / count
    const xy = this.xy - (x * y) / count
    const yy = this.yy - (y * y) / count
    const xw = this.xw - (x * w) / count
    const yw = this.yw - (y * w) / count
    const determinant = xx * yy - xy * xy
    const a = (xw * yy - yw * xy) / determinant
    const b = (yw * xx - xw * xy) / determinant
    return [a, b, (w - a * x - b * y) / count]
  }

  /** The root mean square of the cells' depth errors against a plane, in units of the sensor's noise. */
  misfit(plane: Vec3): number {
    const a = plane[0]
    const b = plane[1]
    const c = plane[2]
    const predicted = a * a * this.xx + b * b * this.yy + c * c * this.count
    const mixed = a * b * this.xy + a * c * this.x + b * c * this.y - a * this.xw - b * this.yw - c * this.w
    const { depth } = this
    const error = Math.sqrt(Math.max(0, predicted + 2 * mixed + this.ww) / this.count) * depth * depth
    return (1000 * error) / noiseMm(1000 * depth)
  }
}

export const planeOf = (coefficients: Vec3): Plane => ({
  normal: scale(coefficients, -1 / length(coefficients)),
  offset: 1 / length(coefficients),
})

export interface Patch {
  plane: Plane
  /** The top left cell of each block. */
  corners: number[]
  /** Square metres of surface. */
  area: number
  /** One over the radius, in metres, with which it bulges from side to side. Bodies bulge; walls and boards do not. */
  curvature: number
}

interface Block {
  corner: number
  fit: PlaneFit
  misfit: number
  curvature: number
  taken: boolean
}

const MOST_BLOCK_MISFIT = 0.75
const MOST_PATCH_MISFIT = 1
/** Weights of a block's columns that give the second derivative across it. */
const BEND = [5, -1, -4, -4, -1, 5].map((weight) => weight / 28 / BLOCK)

function blockAt({ camera, depthMm, slopeX, slopeY }: Grid, left: number, top: number): Block | undefined {
  const fit = new PlaneFit()
  let bend = 0
  for (let j = top; j < top + BLOCK; j++) {
    for (let i = left; i < left + BLOCK; i++) {
      const depth = depthMm[j * camera.width + i]
      if (!depth) continue
      fit.addCell(slopeX[i], slopeY[j], 1000 / depth)
      bend += (BEND[i - left] * 1000) / depth
    }
  }
  if (fit.count < 0.75 * BLOCK * BLOCK) return undefined
  const misfit = fit.misfit(fit.solve())
  const curvature = fit.count === BLOCK * BLOCK ? -bend * camera.fx * camera.fx : 0
  return misfit < MOST_BLOCK_MISFIT
    ? { corner: top * camera.width + left, fit, misfit, curvature, taken: false }
    : undefined
}

export function flatPatches(grid: Grid): Patch[] {
  const { width, height, fx, fy } = grid.camera
  // An empty column ends each row, so that neighbours never wrap round.
  const across = Math.floor(width / BLOCK) + 1
  const blocks = Array.from({ length: across * Math.floor(height / BLOCK) }, (_, index) =>
    index % across < across - 1
      ? blockAt(grid, (index % across) * BLOCK, Math.floor(index / across) * BLOCK)
      : undefined,
  )
  const around = [-1, 1, -across, across]

  function grow(seed: number): Patch {
    const fit = new PlaneFit()
    const members: Block[] = []
    let coefficients: Vec3 | undefined
    for (const queue = [seed]; queue.length; ) {
      const index = queue.shift() as number
      const block = blocks[index]
      if (!block || block.taken || (coefficients && block.fit.misfit(coefficients) > MOST_PATCH_MISFIT)) continue
      block.taken = true
      members.push(block)
      fit.add(block.fit)
      coefficients = fit.solve()
      for (const offset of around) if (index + offset >= 0) queue.push(index + offset)
    }
    const plane = planeOf(fit.solve())
    let [area, curvature] = [0, 0]
    for (const block of members) {
      // A surface seen aslant is larger than it looks, but a slant estimated at a silhouette is not to be trusted.
      const slant = Math.min(block.fit.depth / plane.offset, 3)
      area += (block.fit.count * block.fit.depth ** 2 * slant) / (fx * fy)
      curvature += block.curvature / members.length
    }
    return { plane, corners: members.map(({ corner }) => corner), area, curvature }
  }

  const flattestFirst = blocks
    .flatMap((block, index) => (block ? [{ block, index }] : []))
    .sort((a, b) => a.block.misfit - b.block.misfit)
  const patches: Patch[] = []
  for (const { block, index } of flattestFirst) if (!block.taken) patches.push(grow(index))
  return patches.filter(({ corners }) => corners.length > 2)
}
