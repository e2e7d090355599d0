// An organised cloud gives up its own camera: column and row are straight lines in x/z and y/z.
import { cameraSchema } from '../depth/camera'
import type { Vec3 } from '../depth/vector'
import type { Cloud } from '../formats/source-frame'
import { mean, median, range } from '../numbers'
import { isPoint, type Placement, placedPoint, placementsOf, samplePoints } from './cloud-axes'
import type { GivenCamera } from './conversion'

/** Of the image's width. Lens distortion stays well within it, and a cloud that was moved does not. */
const GREATEST_MISFIT = 0.01
/** Pixels by which a less likely placement has to fit better. */
const CLEARLY_BETTER = 0.01
/** A prime, so that the spots fall in no one column. */
const SPOT_CHECKS = 101

function fitLine(xs: number[], ys: number[]) {
  const [meanX, meanY] = [mean(xs), mean(ys)]
  const slope = mean(xs.map((x, index) => (x - meanX) * (ys[index] - meanY))) / mean(xs.map((x) => (x - meanX) ** 2))
  const intercept = meanY - slope * meanX
  return { slope, intercept, misfit: Math.sqrt(mean(xs.map((x, index) => (intercept + slope * x - ys[index]) ** 2))) }
}

const rounded = (value: number): number => Number(value.toFixed(3))

export interface OwnCamera {
  camera: GivenCamera
  placement: Placement
  /** In pixels. */
  misfit: number
  /** How many pixels from its own the camera puts a point. */
  errorOf(point: Vec3, pixel: number): number
}

function fitCamera(cloud: Cloud, placement: Placement): OwnCamera | undefined {
  const { width, height } = cloud
  const sample = samplePoints(cloud, placement).filter(({ point }) => point[2] > 0)
  const [columns, rows] = [0, 1].map((axis) =>
    fitLine(
      sample.map(({ point }) => point[axis] / point[2]),
      sample.map(({ index }) => (axis ? Math.floor(index / width) : index % width)),
    ),
  )
  const [fx, fy, cx, cy] = [Math.abs(columns.slope), Math.abs(rows.slope), columns.intercept, rows.intercept].map(
    rounded,
  )
  const camera = { width, height, fx, fy, cx, cy, unitsPerMetre: 1000, mirrored: columns.slope * rows.slope < 0 }
  const misfit = Math.hypot(columns.misfit, rows.misfit)
  const fits = misfit < GREATEST_MISFIT * width && cameraSchema.safeParse(camera).success
  const errorOf = ([x, y, z]: Vec3, pixel: number) =>
    Math.hypot(cx + (columns.slope * x) / z - (pixel % width), cy + (rows.slope * y) / z - Math.floor(pixel / width))
  return fits ? { camera, placement, misfit, errorOf } : undefined
}

/** Undefined for a cloud that is not organised, or whose grid is not what a pinhole camera sees. */
export function ownCameraOf(cloud: Cloud): OwnCamera | undefined {
  if (Math.min(cloud.width, cloud.height) < 2) return undefined
  const fits = placementsOf(cloud).flatMap((placement) => fitCamera(cloud, placement) ?? [])
  const least = Math.min(...fits.map(({ misfit }) => misfit))
  return fits.find(({ misfit }) => misfit <= least + CLEARLY_BETTER)
}

/** Whether a later frame lies on the grid that was found in the first. */
export function isSeenBy(cloud: Cloud, { placement, errorOf }: OwnCamera): boolean {
  const pixels = range(SPOT_CHECKS).map((spot) => Math.floor((spot * cloud.z.length) / SPOT_CHECKS))
  const errors = pixels
    .filter((pixel) => isPoint(cloud, pixel))
    .map((pixel) => errorOf(placedPoint(cloud, pixel, placement), pixel))
  return !errors.length || median(errors) < 2 * GREATEST_MISFIT * cloud.width
}
