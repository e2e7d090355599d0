// A frame thinned to a fixed angle per cell, so that finding people costs the same at any resolution.
import { type Camera, project, signedFx } from './camera'
import type { DepthFrame } from './frame'
import type { Vec3 } from './vector'

export interface Grid extends DepthFrame {
  /** Cell (i, j) is the pixel at column `i · step` and row `j · step`. */
  step: number
  /** x/z for each column and y/z for each row. */
  slopeX: Float64Array
  slopeY: Float64Array
}

/** A grid whose focal length is about `focal` cells: a cell at `z` metres is `z / focal` metres wide. */
export function gridOf({ camera: full, depthMm }: DepthFrame, focal: number): Grid {
  const step = Math.max(1, Math.round(full.fx / focal))
  const [width, height] = [Math.ceil(full.width / step), Math.ceil(full.height / step)]
  const [fx, fy, cx, cy] = [full.fx / step, full.fy / step, full.cx / step, full.cy / step]
  const camera: Camera = { ...full, width, height, fx, fy, cx, cy }
  const cells = new Uint16Array(width * height)
  for (let j = 0, cell = 0; j < height; j++) {
    for (let i = 0, pixel = j * step * full.width; i < width; i++, pixel += step) cells[cell++] = depthMm[pixel]
  }
  const [slopeX, slopeY] = [new Float64Array(width), new Float64Array(height)]
  for (let i = 0; i < width; i++) slopeX[i] = (i - cx) / signedFx(camera)
  for (let j = 0; j < height; j++) slopeY[j] = (cy - j) / fy
  return { camera, depthMm: cells, step, slopeX, slopeY }
}

/** The cell that a point falls in, or −1 outside the view. */
export function cellAt({ camera }: Grid, point: Vec3): number {
  const [i, j] = project(camera, point).map(Math.round)
  return point[2] > 0 && i >= 0 && i < camera.width && j >= 0 && j < camera.height ? j * camera.width + i : -1
}

/** Square metres that a cell covers, as seen from the sensor, per square millimetre of its depth. */
export const cellAreaFactor = ({ camera }: Grid): number => 1e-6 / (camera.fx * camera.fy)

/** How far apart in depth two neighbouring cells of one surface can be. */
export const surfaceStepMm = (depthMm: number): number => 30 + 0.025 * depthMm

/** How far a Kinect's reading can stray from the truth: its error grows with the square of distance. */
export const noiseMm = (depthMm: number): number => 8 + 2.6e-6 * depthMm * depthMm

/** What a cell shows. People are among the loose ones. */
export const Kind = { Loose: 0, NoReading: 1, Floor: 2, Fixed: 3 } as const

/** A `Kind` for each cell, with every reading loose. */
export function kindsOfReadings({ depthMm }: Grid): Uint8Array {
  const kinds = new Uint8Array(depthMm.length)
  for (let cell = 0; cell < kinds.length; cell++) if (!depthMm[cell]) kinds[cell] = Kind.NoReading
  return kinds
}
