// From a depth image of any number type to a session's 16 bits.
import { CAMERA_PRESETS, type Camera } from '../depth/camera'
import { type DepthImage, notDepth } from '../formats/source-frame'
import {
  ASK_FOR_CAMERA,
  CAMERA_NAMES,
  CAMERA_PRESET_IDS,
  type CameraPreset,
  type Choices,
  type Conversion,
  checkSameSize,
  type GivenCamera,
  givenCamera,
  knownCamera,
} from './conversion'
import { inferUnits, sampleReadings, storedImage, unclearUnits } from './units'

const hasShapeOf = (preset: CameraPreset, { width, height }: DepthImage): boolean =>
  width * CAMERA_PRESETS[preset].height === height * CAMERA_PRESETS[preset].width

/** A preset at the image's resolution. */
function presetFor(preset: CameraPreset, image: DepthImage): GivenCamera {
  const { width, height, fx, fy, cx, cy, mirrored } = CAMERA_PRESETS[preset]
  if (!hasShapeOf(preset, image)) {
    throw new Error(`the image is ${image.width}×${image.height}, but ${CAMERA_NAMES[preset]} gives ${width}×${height}`)
  }
  const zoom = image.width / width
  return {
    width: image.width,
    height: image.height,
    fx: fx * zoom,
    fy: fy * zoom,
    cx: cx * zoom,
    cy: cy * zoom,
    mirrored,
  }
}

function cameraFor(image: DepthImage, choices: Choices, notes: string[]): GivenCamera {
  const camera = knownCamera(image, choices, notes)
  if (camera) return typeof camera === 'string' ? presetFor(camera, image) : camera
  const size = `${image.width}×${image.height}`
  const preset = CAMERA_PRESET_IDS.find((name) => hasShapeOf(name, image))
  if (!preset) throw new Error(`no known sensor gives ${size} images; ${ASK_FOR_CAMERA}`)
  notes.push(
    `No camera was given. It was taken as ${CAMERA_NAMES[preset]}, which gives images of this shape (${size}).`,
  )
  return presetFor(preset, image)
}

function unitsFor(image: DepthImage, choices: Choices, notes: string[]): number {
  const known = choices.unitsPerMetre ?? givenCamera(choices)?.unitsPerMetre ?? image.camera?.unitsPerMetre
  if (known) return known
  if (image.seconds !== undefined) throw unclearUnits('files named by their time come in several')
  const { unitsPerMetre, note } = inferUnits(sampleReadings(image.values))
  notes.push(note)
  return unitsPerMetre
}

function refuseBytes({ values }: DepthImage): void {
  if (values.BYTES_PER_ELEMENT === 1) throw notDepth('an 8-bit picture')
}

export function imageConversion(first: DepthImage, choices: Choices): Conversion<DepthImage> {
  refuseBytes(first)
  const notes: string[] = []
  const optics = cameraFor(first, choices, notes)
  const sourceUnits = unitsFor(first, choices, notes)
  const mirrored = choices.mirrored ?? optics.mirrored ?? first.camera?.mirrored
  if (mirrored === undefined) notes.push('Mirroring was not given. The images were taken as not mirrored.')
  // Depth that already fits is kept to the last bit.
  const unitsPerMetre = first.values instanceof Uint16Array ? sourceUnits : 1000
  const { width = first.width, height = first.height, fx, fy, cx, cy } = optics
  const camera: Camera = { width, height, fx, fy, cx, cy, unitsPerMetre, mirrored: mirrored ?? false }
  const scale = unitsPerMetre / sourceUnits

  function convert(image: DepthImage) {
    refuseBytes(image)
    checkSameSize(image, camera)
    return { depth: storedImage(image.values, scale), labels: image.labels, hiddenPoints: 0 }
  }
  return { camera, notes, convert }
}
