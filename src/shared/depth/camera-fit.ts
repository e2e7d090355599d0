// A Kinect v2's focal length and centre, from joints that its SDK gives both in space and in the image.
import { mean } from '../numbers'
import type { Camera } from './camera'
import type { Vec3 } from './vector'

/** The radial distortion of a typical unit. */
const [K1, K2, K3] = [0.09, -0.274, 0.1]
const LEAST_SAMPLES = 200
const MOST_SAMPLES = 1000
/** The standard deviation of x/z and of y/z that it takes to fix a line. */
const LEAST_SPREAD = 0.04
/** Units differ by about 1%, so a fit further than this from the typical one is wrong. */
const MOST_DEVIATION = 0.1

interface Sample {
  slope: number
  pixel: number
}

function fitLine(samples: Sample[]): { focal: number; centre: number; spread: number } {
  const [slope, pixel] = [mean(samples.map((each) => each.slope)), mean(samples.map((each) => each.pixel))]
  const variance = mean(samples.map((each) => (each.slope - slope) ** 2))
  const focal = mean(samples.map((each) => (each.slope - slope) * (each.pixel - pixel))) / variance
  const rounded = (value: number) => Number(value.toFixed(2))
  return { focal: rounded(focal), centre: rounded(pixel - focal * slope), spread: Math.sqrt(variance) }
}

export class CameraFit {
  private columns: Sample[] = []
  private rows: Sample[] = []
  private settled = false

  /** `camera` is the typical one until enough joints have been seen. Then it changes, once. */
  constructor(public camera: Camera) {}

  add(joints: { point: Vec3; u: number; v: number }[]): void {
    if (this.settled) return
    for (const { point, u, v } of joints) {
      const [x, y, z] = [point[0] / point[2], point[1] / point[2], point[2]]
      const isInView = u >= 0 && u < this.camera.width && v >= 0 && v < this.camera.height
      if (!(z > 0.5 && isInView && Number.isFinite(x + y))) continue
      const r2 = x * x + y * y
      const distortion = 1 + r2 * (K1 + r2 * (K2 + r2 * K3))
      this.columns.push({ slope: x * distortion, pixel: u })
      this.rows.push({ slope: -y * distortion, pixel: v })
    }
    this.columns = this.columns.slice(-MOST_SAMPLES)
    this.rows = this.rows.slice(-MOST_SAMPLES)
    if (this.columns.length < LEAST_SAMPLES) return
    const [across, down] = [fitLine(this.columns), fitLine(this.rows)]
    this.settled = [across, down].every(
      ({ focal, spread }) => spread > LEAST_SPREAD && Math.abs(focal / this.camera.fx - 1) < MOST_DEVIATION,
    )
    if (this.settled)
      this.camera = { ...this.camera, fx: across.focal, fy: down.focal, cx: across.centre, cy: down.centre }
  }
}
