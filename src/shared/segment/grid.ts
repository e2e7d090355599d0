// A person resampled to one point a centimetre, +x to the right, whatever the camera. All features read this grid,
// so their cost and their meaning depend on neither resolution, distance nor mirroring.
import { OPPOSITE_PART } from '../body/parts'
import { type Camera, project, signedFx } from '../depth/camera'
import type { Person } from '../depth/people'
import type { Vec3 } from '../depth/vector'
import type { KernelMemory } from '../kernel'
import { clamp } from '../numbers'
import { mirrors, UNDISTORTED } from './distortion'
import type { Figure } from './figure'

export const POINTS_PER_METRE = 100
/** The grid holds what lies within this many points of the person's centre. */
export const REACH = 144
/** No probe goes further than this many points. */
export const LONGEST_PROBE = 80
export const GRID_CENTRE = REACH + LONGEST_PROBE
export const GRID_SIDE = 2 * GRID_CENTRE
/** What a probe off the person reads. */
export const FAR_MM = 16_000

const SAME_PART = OPPOSITE_PART.map((_, part) => part)

export class Grid {
  /** Relative to the person's centre, row by row. An index into it is called a place. */
  readonly depthMm: Int16Array
  readonly labels: Uint8Array
  /** Bounds the person; the far ends are excluded. */
  box = { left: 0, top: 0, right: 0, bottom: 0 }
  private centre: Vec3 = [0, 0, 1]

  constructor(memory: KernelMemory) {
    this.depthMm = memory.array(Int16Array, GRID_SIDE ** 2).fill(FAR_MM)
    this.labels = memory.array(Uint8Array, GRID_SIDE ** 2)
  }

  show(figure: Figure, distortion = UNDISTORTED): void {
    const { frame, person } = figure
    const { linear, shift, depth } = distortion
    this.depthMm.fill(FAR_MM, this.box.top * GRID_SIDE, this.box.bottom * GRID_SIDE)
    this.labels.fill(0, this.box.top * GRID_SIDE, this.box.bottom * GRID_SIDE)
    this.centre = person.centre

    const { u0, v0, uPerPoint, vPerPoint } = pixelMapping(frame.camera, person)
    const [uByX, uByY, vByX, vByY] = linear.map((step, index) => step * (index < 2 ? uPerPoint : vPerPoint))
    const [uCentre, vCentre] = [u0 + shift[0] * uPerPoint, v0 + shift[1] * vPerPoint]
    const { left, top, right, bottom } = person.box
    const determinant = uByX * vByY - uByY * vByX
    const corners = [left - 1, right].flatMap((u) => [top - 1, bottom].map((v) => [u - uCentre, v - vCentre]))
    const [firstX, endX] = span(corners.map(([u, v]) => (vByY * u - uByY * v) / determinant))
    const [firstY, endY] = span(corners.map(([u, v]) => (uByX * v - vByX * u) / determinant))
    this.box = {
      left: GRID_CENTRE + firstX,
      top: GRID_CENTRE + firstY,
      right: GRID_CENTRE + endX,
      bottom: GRID_CENTRE + endY,
    }

    const parts = mirrors(distortion) ? OPPOSITE_PART : SAME_PART
    this.fill(figure, Float64Array.of(uCentre, uByX, uByY, vCentre, vByX, vByY, ...depth), parts)
  }

  /** The mapping is a typed array so that the compiled loop holds plain numbers. */
  private fill({ frame, mask, person, labels }: Figure, mapping: Float64Array, parts: readonly number[]): void {
    const { left, top, right, bottom } = person.box
    const { box, depthMm: gridDepths, labels: gridLabels } = this
    const { id } = person
    const { depthMm } = frame
    const { width } = frame.camera
    const centreMm = Math.round(person.centre[2] * 1000)
    for (let y = box.top - GRID_CENTRE; y < box.bottom - GRID_CENTRE; y++) {
      const row = (GRID_CENTRE + y) * GRID_SIDE + GRID_CENTRE
      for (let x = box.left - GRID_CENTRE, end = box.right - GRID_CENTRE; x < end; x++) {
        const u = mapping[0] + mapping[1] * x + mapping[2] * y + 0.5
        const v = mapping[3] + mapping[4] * x + mapping[5] * y + 0.5
        if (u < left || u >= right || v < top || v >= bottom) continue
        const pixel = (v | 0) * width + (u | 0)
        if (mask[pixel] !== id) continue
        gridDepths[row + x] = (depthMm[pixel] - centreMm) * mapping[6] + mapping[7] * x + mapping[8] * y
        if (labels) gridLabels[row + x] = parts[labels[pixel]]
      }
    }
  }

  /** The labelled places of every `stride`th row and column. */
  labelledPlaces(stride = 1): number[] {
    const { left, top, right, bottom } = this.box
    const places = []
    for (let y = top; y < bottom; y += stride) {
      for (let place = y * GRID_SIDE + left; place < y * GRID_SIDE + right; place += stride) {
        if (this.labels[place]) places.push(place)
      }
    }
    return places
  }

  /** Writes the relative position feature of a place: its offset from the person's centre, in metres. */
  writePosition(place: number, values: Float32Array, at: number): void {
    const { centre } = this
    const behind = this.depthMm[place] / 1000
    const further = behind / centre[2]
    values[at] = (((place % GRID_SIDE) - GRID_CENTRE) / POINTS_PER_METRE) * (1 + further) + centre[0] * further
    values[at + 1] =
      ((GRID_CENTRE - Math.floor(place / GRID_SIDE)) / POINTS_PER_METRE) * (1 + further) + centre[1] * further
    values[at + 2] = behind
  }
}

/** The pixel at the grid's centre, and the pixels from one grid point to the next. */
export function pixelMapping(camera: Camera, { centre }: Person) {
  const [u0, v0] = project(camera, centre)
  const perPoint = 1 / (centre[2] * POINTS_PER_METRE)
  return { u0, v0, uPerPoint: signedFx(camera) * perPoint, vPerPoint: camera.fy * perPoint }
}

const span = (values: number[]): number[] =>
  [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values)) + 1].map((end) => clamp(end, -REACH, REACH) | 0)
