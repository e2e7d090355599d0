// From a point cloud to a depth image: an organised cloud pixel for pixel, any other by projection.
import { CAMERA_PRESETS, type Camera, cameraSchema, project } from '../depth/camera'
import { length } from '../depth/vector'
import type { Cloud } from '../formats/source-frame'
import { parseFields } from '../formats/versioned'
import { argmax } from '../numbers'
import {
  AS_STORED,
  isYUpByOrder,
  type Placement,
  placementsOf,
  type SamplePoint,
  samplePoints,
  upended,
} from './cloud-axes'
import { coveringCameraOf, gridCameraOf } from './cloud-camera'
import { organisedDepth, projected } from './cloud-projection'
import {
  type Choices,
  type Conversion,
  type ConvertedFrame,
  checkSameSize,
  type GivenCamera,
  knownCamera,
  OWN_CAMERA_USED,
} from './conversion'
import { isSeenBy, type OwnCamera, ownCameraOf } from './organised-cloud'
import { inferUnits } from './units'

/** A cloud with less than this share of its points before the origin was not recorded from there. */
const LEAST_SHARE_IN_FRONT = 0.9

/** Millimetres in one of the cloud's units. A camera's `unitsPerMetre` is about images, and does not count here. */
function scaleOf(cloud: Cloud, placement: Placement, choices: Choices, notes: string[]): number {
  if (choices.unitsPerMetre) return 1000 / choices.unitsPerMetre
  if (cloud.camera) return 1000
  const { unitsPerMetre, note } = inferUnits(samplePoints(cloud, placement).map(({ point }) => length(point)))
  if (unitsPerMetre !== 1) notes.push(note)
  return 1000 / unitsPerMetre
}

/** A camera that gives no size has its centre in the middle. */
function complete(camera: GivenCamera, { mirrored = camera.mirrored ?? false }: Choices): Camera {
  const { cx, cy, width = Math.ceil(cx) * 2, height = Math.ceil(cy) * 2 } = camera
  return parseFields(cameraSchema, { ...camera, width, height, unitsPerMetre: 1000, mirrored })
}

function organisedConversion(first: Cloud, own: OwnCamera, choices: Choices): Conversion<Cloud> {
  const notes = choices.camera ? [OWN_CAMERA_USED] : []
  const scale = scaleOf(first, own.placement, choices, notes)
  const camera = complete(own.camera, choices)

  function convert(cloud: Cloud): ConvertedFrame {
    checkSameSize(cloud, camera)
    if (!isSeenBy(cloud, own)) throw new Error('this cloud is of another camera than the first; import it on its own')
    return { depth: organisedDepth(cloud, own.placement, scale), labels: cloud.labels, hiddenPoints: 0 }
  }
  return { camera, notes, convert }
}

/** Faces a model from +z with y up, as viewers do, and from far enough to see all of it. */
function standBack(cloud: Cloud, camera: Camera): Placement {
  const facing: Placement = { ...AS_STORED, signs: [-1, 1, -1] }
  const points = samplePoints(cloud, facing).map(({ point }) => point)
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const values = points.map((point) => point[axis])
    const [low, high] = [Math.min(...values), Math.max(...values)]
    return { low, middle: (low + high) / 2, size: high - low }
  })
  const distance = 1.5 * Math.max((x.size * camera.fx) / camera.width, (y.size * camera.fy) / camera.height)
  return { ...facing, shift: [-x.middle, -y.middle, distance - z.low] }
}

/** How well a placement shows the points: each counts once for being in front, and again for being in the picture. */
function visibilityOf(sample: SamplePoint[], camera: Camera): number {
  const inFront = sample.filter(({ point }) => point[2] > 0).map(({ point }) => project(camera, point))
  return inFront.length + inFront.filter(([u, v]) => u > -1 && u < camera.width && v > -1 && v < camera.height).length
}

function placementFor(cloud: Cloud, camera: Camera, { yUp }: Choices, notes: string[]): Placement {
  if (cloud.camera) return yUp === false ? upended(AS_STORED) : AS_STORED
  const placements = placementsOf(cloud)
  const samples = placements.map((placement) => samplePoints(cloud, placement))
  const best = argmax(samples.map((sample) => visibilityOf(sample, camera)))
  const [placement, sample] = [placements[best], samples[best]]
  if (sample.filter(({ point }) => point[2] > 0).length < LEAST_SHARE_IN_FRONT * sample.length) {
    notes.push('The cloud lies around its origin, so it was moved in front of the camera. Its size is unchanged.')
    return yUp === false ? upended(standBack(cloud, camera)) : standBack(cloud, camera)
  }
  const known = yUp ?? isYUpByOrder(sample)
  const looksAlongMinusZ = placement.signs[2] < 0
  if (known === undefined) notes.push(`The cloud's y axis was taken to point ${looksAlongMinusZ ? 'up' : 'down'}.`)
  return (known ?? looksAlongMinusZ) ? placement : upended(placement)
}

function cameraFor(cloud: Cloud, placement: Placement, notes: string[]): Camera {
  const grid = gridCameraOf(cloud, placement)
  const camera = grid ?? coveringCameraOf(cloud, placement)
  const focal = `a focal length of ${Math.round(camera.fx)} pixels`
  notes.push(`No camera was given. The cloud was projected with ${focal}${grid ? ', found from its own spacing' : ''}.`)
  return camera
}

function projectedConversion(first: Cloud, choices: Choices): Conversion<Cloud> {
  const notes: string[] = []
  const named = knownCamera(first, choices, notes)
  const known = typeof named === 'string' ? CAMERA_PRESETS[named] : named
  const placement = placementFor(first, complete(known ?? CAMERA_PRESETS.kinect1, choices), choices, notes)
  const camera = complete(known ?? cameraFor(first, placement, notes), choices)
  const scale = scaleOf(first, placement, choices, notes)

  return { camera, notes, convert: (cloud) => projected(cloud, placement, camera, scale), isProjected: true }
}

export function cloudConversion(first: Cloud, choices: Choices): Conversion<Cloud> {
  const own = ownCameraOf(first)
  return own ? organisedConversion(first, own, choices) : projectedConversion(first, choices)
}
