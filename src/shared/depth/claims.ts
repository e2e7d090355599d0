// Dividing a region among the people who may be in it: each cell goes to the nearest along the surface.
import { BONES, type Body } from '../body/skeleton'
import { argmax } from '../numbers'
import { pointAt } from './frame'
import { cellAt, type Grid } from './grid'
import type { Head } from './heads'
import type { Region } from './regions'
import { add, cross, distance, length, lerp, scale, subtract, type Vec3 } from './vector'

/** Somebody who may be there, and the cells that are surely theirs if they are. */
export interface Claim {
  anchor: Vec3
  cells: number[]
  by: 'skeleton' | 'click' | 'shape'
  head?: Head
  /** There is a body straight below the head. */
  upright?: boolean
}

/** Of a person who merges with the furniture, what lies within this many metres of their upright axis is kept. */
export const TRUNK_RADIUS = 0.4
/** A click holds while something is within this many metres of it. */
export const CLICK_REACH = 0.2

const SAMPLE_SPACING = 0.03
const SPINE_LENGTH = 0.75
/** A step in depth counts for this many steps across, so that borders fall in the crease between two bodies. */
const CREASE_WEIGHT = 3

/** The cells over a line, whose depth is at most `before` metres in front of it and `behind` metres behind. */
function cellsAlong(grid: Grid, from: Vec3, to: Vec3, before: number, behind: number): number[] {
  const steps = Math.min(100, Math.ceil(distance(from, to) / SAMPLE_SPACING)) || 1
  const cells: number[] = []
  for (let step = 0; step <= steps; step++) {
    const point = lerp(from, to, step / steps)
    const cell = cellAt(grid, point)
    const beyond = grid.depthMm[cell] / 1000 - point[2]
    if (beyond > -before && beyond < behind) cells.push(cell)
  }
  return cells
}

export function headClaim(grid: Grid, head: Head, up: Vec3): Claim {
  const cells = cellsAlong(grid, head.centre, add(head.centre, scale(up, -SPINE_LENGTH)), 0.2, 0.25)
  return { anchor: head.centre, cells, by: 'shape', head, upright: cells.length * SAMPLE_SPACING > 0.9 * SPINE_LENGTH }
}

/** None for a skeleton that lies on nothing. */
export function skeletonClaims(grid: Grid, { joints }: Body): Claim[] {
  const cells = BONES.flatMap(([start, end]) => {
    const [from, to] = [joints[start], joints[end]]
    return from && to ? cellsAlong(grid, from, to, 0.25, 0.1) : []
  })
  return cells.length ? [{ anchor: joints.HipCenter ?? pointAt(grid, cells[0]), cells, by: 'skeleton' }] : []
}

export interface Share {
  claim: Claim
  cells: number[]
}

/** `reach` is left with each cell's way, in metres, from its claim's own cells. */
export function divideRegion(
  grid: Grid,
  ids: Int32Array,
  region: Region,
  claims: Claim[],
  reach: Float32Array,
): Share[] {
  const { depthMm, camera } = grid
  const strides = [-1, 1, -camera.width, camera.width]
  const claimant = new Int16Array(ids.length).fill(-1)
  const queue: number[] = []
  for (const cell of region.cells) reach[cell] = Infinity
  claims.forEach(({ cells }, index) => {
    for (const cell of cells) {
      if (ids[cell] !== region.id) continue
      reach[cell] = 0
      claimant[cell] = index
      queue.push(cell)
    }
  })
  for (const cell of queue) {
    for (const stride of strides) {
      const next = cell + stride
      if (ids[next] !== region.id) continue
      const stepMm = depthMm[cell] / camera.fx + CREASE_WEIGHT * Math.abs(depthMm[next] - depthMm[cell])
      const way = reach[cell] + stepMm / 1000
      // A way that is barely shorter is not worth following again.
      if (way > reach[next] - 0.02) continue
      reach[next] = way
      claimant[next] = claimant[cell]
      queue.push(next)
    }
  }
  const shares = claims.map((claim): Share => ({ claim, cells: [] }))
  for (const cell of region.cells) {
    // What lies past a hole is not reached along the surface.
    const index = claimant[cell] >= 0 ? claimant[cell] : claims.indexOf(nearestClaim(pointAt(grid, cell), claims))
    shares[index].cells.push(cell)
  }
  return shares
}

export const nearestClaim = (point: Vec3, claims: Claim[]): Claim =>
  claims[argmax(claims.map(({ anchor }) => -distance(anchor, point)))]

/** How far two points are apart, leaving height aside. */
export const offAxis = (point: Vec3, other: Vec3, up: Vec3): number => length(cross(subtract(point, other), up))
