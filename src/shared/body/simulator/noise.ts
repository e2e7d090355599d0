// What a sensor makes of exact depth.
import { signedFx } from '../../depth/camera'
import type { PixelBox } from '../../depth/frame'
import { clamp } from '../../numbers'
import { Random } from '../../random'
import type { Canvas } from './canvas'

export type SensorNoise = 'none' | 'kinect1' | 'kinect2'

/** What the sensor reports, and for each reading the surface that it came from. */
export interface Readings {
  depthMm: Uint16Array
  surfaces: Uint16Array
}

const RANGE_MM = 8000
/** Neighbours further apart than this lie on two sides of an edge. */
const EDGE_MM = 90

const TILE = 256
const WRAP = TILE - 1
let tiles: { white: Float32Array; smooth: Float32Array } | undefined

/** Tiles of unit normal noise. Reading them from a random corner is far quicker than drawing for each pixel. */
function noiseTiles() {
  if (tiles) return tiles
  const random = new Random(1)
  const white = Float32Array.from({ length: TILE * TILE }, () => random.normal())
  const smooth = white.map((_, at) => {
    let total = 0
    for (let tap = 0; tap < 9; tap++) total += white[(at + (tap % 3) + TILE * Math.floor(tap / 3)) % white.length]
    return total / 3
  })
  tiles = { white, smooth }
  return tiles
}

function readExactly({ camera, depthMm, surfaces }: Canvas, box: PixelBox, readings: Readings): void {
  for (let v = box.top; v < box.bottom; v++) {
    for (let pixel = v * camera.width + box.left; pixel < v * camera.width + box.right; pixel++) {
      if (depthMm[pixel] > RANGE_MM) continue
      readings.depthMm[pixel] = depthMm[pixel] + 0.5
      readings.surfaces[pixel] = surfaces[pixel]
    }
  }
}

/** Kinect v1 measures disparity in whole steps; this over the depth in millimetres is their number. */
const DISPARITY_STEPS_MM = 351000
const PROJECTOR_OFFSET_MM = 75

/** Structured light matches whole patches, so near things grow ragged fringes, and depth comes in steps. */
function readStructuredLight(canvas: Canvas, box: PixelBox, readings: Readings, random: Random): void {
  const { camera, depthMm, surfaces } = canvas
  const { width, height } = camera
  const { smooth } = noiseTiles()
  const rise = (pixel: number, nearest: number) => (depthMm[pixel] - nearest < EDGE_MM ? depthMm[pixel] - nearest : 0)
  const grain = 290 / camera.fx
  const fringe = random.uniform(0.9, 1.8) / grain
  const [shiftU, shiftV] = [random.below(TILE), random.below(TILE)]
  for (let v = box.top; v < box.bottom; v++) {
    const row = ((v * grain + shiftV) & WRAP) * TILE
    for (let u = box.left; u < box.right; u++) {
      const at = row + ((u * grain + shiftU) & WRAP)
      const sideways = clamp(fringe * (1 + 0.65 * smooth[at ^ 0x8000]) + 0.5, 0, 4 * fringe) | 0
      const upwards = clamp(fringe * (0.8 + 0.5 * smooth[at ^ 0x4080]) + 0.5, 0, 4 * fringe) | 0
      const pixel = v * width + u
      const left = pixel - Math.min(sideways, u)
      const right = pixel + Math.min(sideways, width - 1 - u)
      const above = pixel - Math.min(upwards, v) * width
      const below = pixel + Math.min(upwards, height - 1 - v) * width
      let source = depthMm[left] < depthMm[right] ? left : right
      if (depthMm[above] < depthMm[source]) source = above
      if (depthMm[below] < depthMm[source]) source = below
      const nearest = depthMm[source]
      if (nearest > RANGE_MM) continue
      if (depthMm[pixel] - nearest < EDGE_MM) source = pixel
      // A patch blurs whatever is not across an edge, which fills creases.
      const blurred =
        nearest + (rise(left, nearest) + rise(right, nearest) + rise(above, nearest) + rise(below, nearest)) / 4
      const steps = Math.round(DISPARITY_STEPS_MM / blurred + 0.3 * smooth[at])
      readings.depthMm[pixel] = DISPARITY_STEPS_MM / steps + 0.5
      readings.surfaces[pixel] = surfaces[source]
    }
  }
  castShadows(canvas, box, readings)
}

/** The projector sits beside the camera, and what it cannot light gives no reading. */
function castShadows({ camera }: Canvas, box: PixelBox, { depthMm }: Readings): void {
  const direction = Math.sign(signedFx(camera))
  const parallax = camera.fx * PROJECTOR_OFFSET_MM
  const first = direction > 0 ? box.left : box.right - 1
  for (let v = box.top; v < box.bottom; v++) {
    let lit = Number.NEGATIVE_INFINITY
    for (let step = 0, pixel = v * camera.width + first; step < box.right - box.left; step++, pixel += direction) {
      if (!depthMm[pixel]) continue
      const projectorColumn = step + parallax / depthMm[pixel]
      if (projectorColumn < lit - 0.5) depthMm[pixel] = 0
      else lit = projectorColumn
    }
  }
}

/** Time of flight is fine-grained, but a pixel on an edge is lost or flies between the two surfaces. */
function readTimeOfFlight(
  { camera, depthMm, surfaces }: Canvas,
  box: PixelBox,
  readings: Readings,
  random: Random,
): void {
  const { width, height } = camera
  const { white, smooth } = noiseTiles()
  const [shiftU, shiftV] = [random.below(TILE), random.below(TILE)]
  for (let v = box.top; v < box.bottom; v++) {
    const row = ((v + shiftV) & WRAP) * TILE
    for (let u = box.left; u < box.right; u++) {
      const pixel = v * width + u
      let z = depthMm[pixel]
      if (z > RANGE_MM) continue
      const at = row + ((u + shiftU) & WRAP)
      // The light is weakest in the image's corners, and from far away.
      const offAxis = ((u - camera.cx) ** 2 + (v - camera.cy) ** 2) / (camera.fx * camera.fx)
      if (smooth[at] > 3.6 - offAxis * offAxis * z * 0.0012) continue
      const behind = Math.max(
        depthMm[u ? pixel - 1 : pixel],
        depthMm[u < width - 1 ? pixel + 1 : pixel],
        depthMm[v ? pixel - width : pixel],
        depthMm[v < height - 1 ? pixel + width : pixel],
      )
      if (behind - z > EDGE_MM) {
        const luck = white[at ^ 0x8000]
        if (luck < -0.5) continue
        if (luck > 1) z += Math.min(behind - z, 400) * Math.min(luck - 1, 1) * 0.6
      }
      readings.depthMm[pixel] = z + white[at] * (1 + z * z * 3e-7) * (1 + 2 * offAxis) + 0.5
      readings.surfaces[pixel] = surfaces[pixel]
    }
  }
}

const READERS = { none: readExactly, kinect1: readStructuredLight, kinect2: readTimeOfFlight }

/** Reads the part of the canvas inside `box`. The rest is a copy of `around`, or empty. */
export function sense(
  canvas: Canvas,
  box: PixelBox,
  noise: SensorNoise,
  random: Random,
  around?: Uint16Array,
): Readings {
  const readings = {
    depthMm: around?.slice() ?? new Uint16Array(canvas.depthMm.length),
    surfaces: new Uint16Array(canvas.depthMm.length),
  }
  const { width } = canvas.camera
  for (let v = box.top; v < box.bottom; v++) readings.depthMm.fill(0, v * width + box.left, v * width + box.right)
  READERS[noise](canvas, box, readings, random)
  return readings
}
