// The floor: the most level of the large planes that have next to nothing beneath them.
import { type Patch, PlaneFit, planeOf } from './flat-patches'
import type { Grid } from './grid'
import type { Plane } from './hints'

/** The sensor may be tilted or rolled by up to 55°. */
const LEAST_UPWARD = 0.57
const LEAST_AREA = 0.2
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

/** A sensor's own plane is a few centimetres off, or stale once it is moved, so it too is checked and refitted. */
export function findFloor(grid: Grid, patches: Patch[], reported?: Plane): Plane | undefined {
  const levelness = ({ plane, area }: Patch) => plane.normal[1] + 0.1 * Math.min(area, 1)
  const candidates = patches
    .filter(({ plane, area, curvature }) => plane.normal[1] > LEAST_UPWARD && area > LEAST_AREA && curvature < 1.5)
    .sort((a, b) => levelness(b) - levelness(a))
    .map(({ plane }) => plane)
  const floor = (reported ? [reported, ...candidates] : candidates).find((plane) => bearsTheScene(grid, plane))
  return floor && refit(grid, refit(grid, floor, 0.04), 0.02)
}

/** Readings lower than this many metres are the floor's own. Above it, a foot begins. */
export const floorThickness = (z: number): number => 0.008 + 0.004 * z
