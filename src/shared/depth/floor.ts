// The floor: the most level of the large planes that have next to nothing beneath them.
import { type Patch, PlaneFit, planeOf } from './flat-patches'
import type { Grid } from './grid'
import type { Plane } from './hints'
import type { Vec3 } from './vector'

/** The sensor may be tilted or rolled by up to 55°. */
const LEAST_UPWARD = 0.57
const LEAST_AREA = 0.2
const FOOT_ROWS = 4
const LEAST_SHARE_OF_COLUMNS = 0.2
const BENEATH_METRES = 0.15
const MOST_SHARE_BENEATH = 0.04

/** Calls `visit` for every fourth reading, with its height above the plane. */
function survey(
  grid: Grid,
  { normal, offset }: Plane,
  visit: (height: number, i: number, j: number, z: number) => void,
) {
  const { camera, depthMm, slopeX, slopeY } = grid
  const [nx, ny, nz] = normal
  for (let j = 0; j < camera.height; j += 2) {
    for (let i = 0; i < camera.width; i += 2) {
      const z = depthMm[j * camera.width + i] / 1000
      if (z) visit((nx * slopeX[i] + ny * slopeY[j] + nz) * z + offset, i, j, z)
    }
  }
}

function bearsTheScene(grid: Grid, plane: Plane): boolean {
  let readings = 0
  let beneath = 0
  survey(grid, plane, (height, _i, _j, z) => {
    readings++
    if (height < -BENEATH_METRES - 0.02 * z) beneath++
  })
  return beneath < MOST_SHARE_BENEATH * readings
}

/** The plane through the readings within `reach` metres of this one, where they are enough and agree with it. */
function refit(grid: Grid, plane: Plane, reach: number): Plane {
  const fit = new PlaneFit()
  survey(grid, plane, (height, i, j, z) => {
    if (Math.abs(height) < reach) fit.addCell(grid.slopeX[i], grid.slopeY[j], 1 / z)
  })
  const fitted = planeOf(fit.solve())
  const agrees = fitted.normal.every((part, axis) => Math.abs(part - plane.normal[axis]) < 0.1)
  return fit.count > 40 && agrees ? fitted : plane
}

/**
 * Where too little floor shows for a patch, it is still the foot of many columns: the plane through two of those
 * that most of the others lie on.
 */
function planeOfLowestReadings({ camera: { width, height }, depthMm, slopeX, slopeY }: Grid): Plane | undefined {
  const feet: Vec3[][] = []
  for (let i = 0; i < width; i += 2) {
    let j = height - 1
    while (j > FOOT_ROWS && !depthMm[j * width + i]) j--
    const foot = [j, j - FOOT_ROWS].map((row): Vec3 => [slopeX[i], slopeY[row], 1000 / depthMm[row * width + i]])
    if (foot[1][2] < foot[0][2] && Number.isFinite(foot[0][2])) feet.push(foot)
  }
  let best = { plane: undefined as Plane | undefined, support: LEAST_SHARE_OF_COLUMNS * (width / 2) }
  for (let first = 0; first < feet.length / 2; first++) {
    const fit = new PlaneFit()
    for (const cell of [...feet[first], ...feet[first + (feet.length >> 1)]]) fit.addCell(...cell)
    const plane = planeOf(fit.solve())
    if (!(plane.normal[1] > LEAST_UPWARD)) continue
    const [nx, ny, nz] = plane.normal
    const liesOn = ([x, y, w]: Vec3) => Math.abs((nx * x + ny * y + nz) / w + plane.offset) < 0.02
    const support = feet.filter((foot) => foot.every(liesOn)).length
    if (support > best.support) best = { plane, support }
  }
  return best.plane
}

/** A sensor's own plane is a few centimetres off, or stale once it is moved, so it too is checked and refitted. */
export function findFloor(grid: Grid, patches: Patch[], reported?: Plane): Plane | undefined {
  const levelness = ({ plane, area }: Patch) => plane.normal[1] + 0.1 * Math.min(area, 1)
  const candidates = patches
    .filter(({ plane, area, curvature }) => plane.normal[1] > LEAST_UPWARD && area > LEAST_AREA && curvature < 1.5)
    .sort((a, b) => levelness(b) - levelness(a))
    .map(({ plane }) => plane)
  const bears = (plane?: Plane) => plane && bearsTheScene(grid, plane)
  const floor = [reported, ...candidates].find(bears) ?? [planeOfLowestReadings(grid)].find(bears)
  return floor && refit(grid, refit(grid, floor, 0.04), 0.02)
}

/** Readings lower than this many metres are the floor's own. Above it, a foot begins. */
export const floorThickness = (z: number): number => 0.008 + 0.004 * z
