// Depth, and the labels and camera that lie beside it, among the named arrays of one file.
import { cameraSchema } from '../../shared/depth/camera'
import { arrayFrames } from '../../shared/formats/array-frames'
import { type NumberArray, readNumbers, sizeOf } from '../../shared/formats/binary'
import { CAMERA_ARRAY } from '../../shared/formats/npz'
import { isCloud, type SourceFrame } from '../../shared/formats/source-frame'
import { UTD_CAMERA, UTD_DEPTH_VARIABLE, UTD_SKELETON_VARIABLE } from '../../shared/formats/utd-mhad'
import { parseFields } from '../../shared/formats/versioned'
import { piecesOf, type StoredArray } from './stored-arrays'

export interface FrameFile {
  count: number
  frames(): AsyncGenerator<SourceFrame>
}

const isLabels = ({ name }: StoredArray): boolean => /^(labels?|masks?)$/i.test(name)

function depthAmong(arrays: StoredArray[]): StoredArray {
  const images = arrays.filter((array) => array.shape.filter((side) => side > 1).length > 1 && !isLabels(array))
  const ways = [/^depths?$/i, /depth/i, /./].map((name) => images.filter((array) => name.test(array.name)))
  const [depth, other] = ways.find((found) => found.length) ?? []
  if (!depth) throw new Error('the file holds no image or cloud of whole numbers, float32 or float64')
  if (depth.name === UTD_SKELETON_VARIABLE) throw new Error('this is a skeleton; import it with its depth file')
  if (other) throw new Error(`"${depth.name}" and "${other.name}" could each be the depth; name it "depth"`)
  return depth
}

export const numbersOf = (array: StoredArray, count: number, each: number): AsyncGenerator<NumberArray> =>
  piecesOf(array, count, each * sizeOf(array.type), (bytes) => readNumbers(bytes, each, array))

async function cameraAmong(arrays: StoredArray[], { name, shape }: StoredArray) {
  const [height, width] = shape
  if (name === UTD_DEPTH_VARIABLE && width === UTD_CAMERA.width && height === UTD_CAMERA.height) return UTD_CAMERA
  const exported = arrays.find((array) => array.name === CAMERA_ARRAY)
  for await (const [fx, fy, cx, cy, mirrored] of exported ? numbersOf(exported, 1, 5) : []) {
    return parseFields(cameraSchema, { width, height, fx, fy, cx, cy, unitsPerMetre: 1000, mirrored: !!mirrored })
  }
}

function framesOf(array: StoredArray): AsyncGenerator<SourceFrame> {
  const { count, frameBytes, decode } = arrayFrames(array)
  return piecesOf(array, count, frameBytes, decode)
}

export function arrayFile(arrays: StoredArray[]): FrameFile {
  const depth = depthAmong(arrays)
  const labels = arrays.find((array) => /^labels?$/i.test(array.name) && `${array.shape}` === `${depth.shape}`)

  async function* frames() {
    const camera = await cameraAmong(arrays, depth)
    const labelImages = labels && framesOf(labels)
    try {
      for await (const frame of framesOf(depth)) {
        const image: SourceFrame | undefined = (await labelImages?.next())?.value
        yield { ...frame, camera, labels: image && !isCloud(image) ? image.values : undefined }
      }
    } finally {
      await labelImages?.return(undefined)
    }
  }
  return { count: arrayFrames(depth).count, frames }
}
