// A camera for an unorganised cloud that comes with none.
import { CAMERA_PRESETS, type Camera, MAX_IMAGE_SIDE } from '../depth/camera'
import type { Cloud } from '../formats/source-frame'
import { mean, median } from '../numbers'
import { type Placement, placedPoint, pointIndices, samplePoints } from './cloud-axes'

const USUAL = CAMERA_PRESETS.kinect1
/** Of a pixel: how nearly the points have to lie on a grid. */
const SLACK = 0.05
/** Steps smaller than this in x/z or y/z stay within one column or row. */
const SAME_LINE = 1e-4
/** A scan of millions of points shows in this many that it has no grid. */
const FIRST_POINTS = 50_000
/** No wider lens is made up; points outside it are reported as hidden. */
const WIDEST_TANGENT = 2

/** The focal length and centre along one axis, if the tangents fall on evenly spaced lines. */
function gridOf(tangents: number[], usualSide: number) {
  const steps = tangents.slice(1).map((tangent, place) => Math.abs(tangent - tangents[place]))
  const moves = steps.filter((step) => step > SAME_LINE)
  const pitch = median(moves)
  const focal = Number((1 / mean(moves.filter((step) => Math.abs(step / pitch - 1) < SLACK))).toFixed(3))
  const angles = tangents.map((tangent) => 2 * Math.PI * focal * tangent)
  const [sine, cosine] = [mean(angles.map(Math.sin)), mean(angles.map(Math.cos))]
  const reach = tangents.reduce((most, tangent) => Math.max(most, Math.abs(focal * tangent)), 0)
  const side = reach < usualSide / 2 ? usualSide : 2 * Math.ceil(reach + 1)
  // The centre lies near the middle, wherever puts the lines on whole pixels: 319.5 and 320 are both usual.
  const shift = ((Math.atan2(sine, cosine) / (2 * Math.PI) + 1.75) % 1) - 0.75
  const isGrid = Math.hypot(sine, cosine) > 1 - SLACK && side <= MAX_IMAGE_SIDE
  return isGrid ? { focal, side, centre: Number((side / 2 + shift).toFixed(2)) } : undefined
}

function tangentsOf(cloud: Cloud, indices: Int32Array, placement: Placement): number[][] {
  const [across, up]: number[][] = [[], []]
  for (const index of indices) {
    const [x, y, z] = placedPoint(cloud, index, placement)
    if (z <= 0) continue
    across.push(x / z)
    up.push(y / z)
  }
  return [across, up]
}

/**
 * A cloud that was made from a depth image still lies on that image's pixel grid.
 * Projecting it with the same grid leaves no gaps and hides no point.
 */
export function gridCameraOf(cloud: Cloud, placement: Placement): Camera | undefined {
  const indices = pointIndices(cloud)
  const [firstAcross] = tangentsOf(cloud, indices.subarray(0, FIRST_POINTS), placement)
  if (!gridOf(firstAcross, USUAL.width)) return undefined
  const [across, up] = tangentsOf(cloud, indices, placement)
  const [columns, rows] = [gridOf(across, USUAL.width), gridOf(up, USUAL.height)]
  if (!columns || !rows) return undefined
  const [width, height] = [columns.side, rows.side]
  return { ...USUAL, width, height, fx: columns.focal, fy: rows.focal, cx: columns.centre, cy: rows.centre }
}

/** Kinect v1, with a wider lens if the cloud needs one. */
export function coveringCameraOf(cloud: Cloud, placement: Placement): Camera {
  const points = samplePoints(cloud, placement).map(({ point }) => point)
  const widest = Math.max(...points.map(([x, y, z]) => Math.max(Math.abs(x) / USUAL.cx, Math.abs(y) / USUAL.cy) / z))
  const focal = Math.floor(Math.min(USUAL.fx, Math.max(0.98 / widest, USUAL.cx / WIDEST_TANGENT)))
  return { ...USUAL, fx: focal, fy: focal }
}
