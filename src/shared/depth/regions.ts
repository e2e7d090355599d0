// The connected surfaces among a grid's loose cells.
import { unproject } from './camera'
import { cellAreaFactor, type Grid, Kind, surfaceStepMm } from './grid'
import type { Vec3 } from './vector'

export interface Region {
  /** From 1. */
  id: number
  cells: Int32Array
  /** Square metres, as seen from the sensor. */
  area: number
  centre: Vec3
}

export interface Regions {
  /** For each cell, the id of its region, or 0. */
  ids: Int32Array
  list: Region[]
}

/** A surface goes on past a hole, or behind an arm, that is up to this tall. */
const BRIDGE_MM = 180

export function findRegions(grid: Grid, kinds: Uint8Array): Regions {
  const { camera, depthMm } = grid
  const { width } = camera
  const ids = new Int32Array(kinds.length)
  // One queue serves all regions, and ends up holding the cells of each in a row.
  const queue = new Int32Array(kinds.length)
  const list: Region[] = []
  let end = 0

  function join(cell: number, depth: number, id: number): void {
    if (ids[cell] || kinds[cell] !== Kind.Loose || Math.abs(depthMm[cell] - depth) > surfaceStepMm(depth)) return
    ids[cell] = id
    queue[end++] = cell
  }

  function joinPastGap(from: number, stride: number, depth: number, id: number): void {
    const hidesBelow = depth - surfaceStepMm(depth)
    let left = (BRIDGE_MM * camera.fy) / depth
    for (let cell = from + stride; cell >= 0 && cell < kinds.length && left >= 0; cell += stride, left--) {
      if (depthMm[cell] < hidesBelow) continue
      join(cell, depth, id)
      return
    }
  }

  for (let seed = 0; seed < kinds.length; seed++) {
    if (ids[seed] || kinds[seed] !== Kind.Loose) continue
    const id = list.length + 1
    const start = end
    let sumIZ = 0
    let sumJZ = 0
    let sumZ = 0
    let sumZZ = 0
    join(seed, depthMm[seed], id)
    for (let next = start; next < end; next++) {
      const cell = queue[next]
      const depth = depthMm[cell]
      const j = (cell / width) | 0
      const i = cell - j * width
      sumIZ += i * depth
      sumJZ += j * depth
      sumZ += depth
      sumZZ += depth * depth
      if (i > 0) join(cell - 1, depth, id)
      if (i < width - 1) join(cell + 1, depth, id)
      joinPastGap(cell, width, depth, id)
      joinPastGap(cell, -width, depth, id)
    }
    const centre = unproject(camera, sumIZ / sumZ, sumJZ / sumZ, sumZ / (end - start) / 1000)
    list.push({ id, cells: queue.subarray(start, end), area: sumZZ * cellAreaFactor(grid), centre })
  }
  return { ids, list }
}
