// A thin, even sample of one person's labelled surface.
import { unproject } from '../depth/camera'
import type { DepthFrame } from '../depth/frame'
import type { Person } from '../depth/people'
import { distance, type Vec3 } from '../depth/vector'
import { median } from '../numbers'
import { PART_COUNT } from './parts'

const SPACING_METRES = 0.025
/** Neighbouring samples further apart in depth than this are on different surfaces. */
const TOUCHING_METRES = 0.07
/** No part reaches further than this from its middle; what does is a stray island. */
const PART_REACH_METRES = 0.42

export class PartPoints {
  /** By part id. */
  readonly parts: Vec3[][]
  private readonly seams = new Map<number, Vec3[]>()

  constructor({ camera, depthMm }: DepthFrame, labels: Uint8Array, mask: Uint8Array, { id, box, centre }: Person) {
    const parts = Array.from({ length: PART_COUNT + 1 }, (): Vec3[] => [])
    const step = Math.max(1, Math.round((SPACING_METRES * camera.fx) / centre[2]))
    const partAt = (pixel: number) => (mask[pixel] === id ? labels[pixel] : 0)
    const noteSeam = (point: Vec3, part: number, neighbour: number) => {
      const other = partAt(neighbour)
      if (!other || other === part || Math.abs(depthMm[neighbour] / 1000 - point[2]) > TOUCHING_METRES) return
      const seam = this.seam(part, other)
      seam.push(point)
      this.seams.set(seamKey(part, other), seam)
    }
    for (let v = box.top; v < box.bottom; v += step) {
      for (let u = box.left; u < box.right; u += step) {
        const pixel = v * camera.width + u
        const part = partAt(pixel)
        if (!part) continue
        const point = unproject(camera, u, v, depthMm[pixel] / 1000)
        parts[part].push(point)
        if (u >= step) noteSeam(point, part, pixel - step)
        if (v >= step) noteSeam(point, part, pixel - step * camera.width)
        if (u + step < camera.width) noteSeam(point, part, pixel + step)
        if (v + step < camera.height) noteSeam(point, part, pixel + step * camera.width)
      }
    }
    this.parts = parts.map(withoutStrays)
  }

  /** The points where two parts touch. */
  seam(part: number, other: number): Vec3[] {
    return this.seams.get(seamKey(part, other)) ?? []
  }
}

const seamKey = (part: number, other: number) => (1 << part) | (1 << other)

function withoutStrays(points: Vec3[]): Vec3[] {
  if (!points.length) return points
  const middleOf = (axis: number) => median(points.map((point) => point[axis]))
  const middle: Vec3 = [middleOf(0), middleOf(1), middleOf(2)]
  return points.filter((point) => distance(point, middle) < PART_REACH_METRES)
}
