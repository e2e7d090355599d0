// A depth buffer that tubes are drawn into, triangle by triangle.
import { type Camera, signedFx } from '../../depth/camera'
import type { PixelBox } from '../../depth/frame'
import { range } from '../../numbers'
import type { Tube } from './skin'

const CORNERS = 14
const COSINES = range(CORNERS).map((corner) => Math.cos((2 * Math.PI * corner) / CORNERS))
const SINES = range(CORNERS).map((corner) => Math.sin((2 * Math.PI * corner) / CORNERS))
const MOST_RINGS = 16
const NEAREST_METRES = 0.3

/** Nothing is this far away, so it stands for "nothing here" and loses every depth test. */
export const FAR_MM = 60000

export class Canvas {
  readonly depthMm: Float32Array
  /** Which surface is seen at each pixel; 0 for the background. */
  readonly surfaces: Uint16Array
  /** Holds all that was drawn since `clear`. */
  drawn: PixelBox = { left: 0, top: 0, right: 0, bottom: 0 }
  /** Column, row and depth of each corner of the tube being drawn. */
  private readonly corners = new Float64Array(3 * CORNERS * MOST_RINGS)

  constructor(readonly camera: Camera) {
    this.depthMm = new Float32Array(camera.width * camera.height)
    this.surfaces = new Uint16Array(this.depthMm.length)
  }

  clear(backgroundMm?: Float32Array): void {
    if (backgroundMm) this.depthMm.set(backgroundMm)
    else this.depthMm.fill(FAR_MM)
    this.surfaces.fill(0)
    this.drawn = { left: this.camera.width, top: this.camera.height, right: 0, bottom: 0 }
  }

  /** Draws a tube given in camera space. `foldSeed` fixes its folds, so that they move with it. */
  drawTube({ rings, folds, squareness }: Tube, surface: number, foldSeed: number): void {
    const { camera, corners } = this
    const fx = signedFx(camera)
    rings.forEach(({ centre, across, deep }, ring) => {
      const radius = Math.hypot(...across) + 0.02
      for (let corner = 0; corner < CORNERS; corner++) {
        const index = ring * CORNERS + corner
        const fold = 1.7 * folds * Math.sin(foldSeed * (index + 1) + index * index)
        const swell = 1 + squareness * 1.66 * (COSINES[corner] * SINES[corner]) ** 2 + fold / radius
        const a = COSINES[corner] * swell
        const b = SINES[corner] * swell
        const z = Math.max(centre[2] + a * across[2] + b * deep[2], NEAREST_METRES)
        corners[3 * index] = camera.cx + (fx * (centre[0] + a * across[0] + b * deep[0])) / z
        corners[3 * index + 1] = camera.cy - (camera.fy * (centre[1] + a * across[1] + b * deep[1])) / z
        corners[3 * index + 2] = z * 1000
      }
    })
    for (let index = 0; index < (rings.length - 1) * CORNERS; index++) {
      const next = (index + 1) % CORNERS ? index + 1 : index + 1 - CORNERS
      this.drawTriangle(3 * index, 3 * next, 3 * (next + CORNERS), surface)
      this.drawTriangle(3 * index, 3 * (next + CORNERS), 3 * (index + CORNERS), surface)
    }
  }

  private drawTriangle(a: number, b: number, c: number, surface: number): void {
    const { corners, camera, depthMm, surfaces, drawn } = this
    const u0 = corners[a]
    const v0 = corners[a + 1]
    const u1 = corners[b] - u0
    const v1 = corners[b + 1] - v0
    const u2 = corners[c] - u0
    const v2 = corners[c + 1] - v0
    const area = u1 * v2 - u2 * v1
    const facesAway = camera.mirrored ? area <= 0 : area >= 0
    if (facesAway) return

    const left = Math.max(Math.ceil(u0 + Math.min(0, u1, u2)), 0)
    const right = Math.min(Math.floor(u0 + Math.max(0, u1, u2)) + 1, camera.width)
    const top = Math.max(Math.ceil(v0 + Math.min(0, v1, v2)), 0)
    const bottom = Math.min(Math.floor(v0 + Math.max(0, v1, v2)) + 1, camera.height)
    drawn.left = Math.min(drawn.left, left)
    drawn.right = Math.max(drawn.right, right)
    drawn.top = Math.min(drawn.top, top)
    drawn.bottom = Math.max(drawn.bottom, bottom)

    const z0 = corners[a + 2]
    const z1 = corners[b + 2] - z0
    const z2 = corners[c + 2] - z0
    const perArea = 1 / area
    for (let v = top; v < bottom; v++) {
      for (let u = left; u < right; u++) {
        const towardsB = ((u - u0) * v2 - u2 * (v - v0)) * perArea
        const towardsC = (u1 * (v - v0) - (u - u0) * v1) * perArea
        if (towardsB < 0 || towardsC < 0 || towardsB + towardsC > 1) continue
        const pixel = v * camera.width + u
        const z = z0 + towardsB * z1 + towardsC * z2
        if (z >= depthMm[pixel]) continue
        depthMm[pixel] = z
        surfaces[pixel] = surface
      }
    }
  }
}
