// Which frames an array of a given shape stands for: one depth image, a stack of them, or a cloud.
import { type NumberArray, type NumberLayout, readNumbers, sizeOf } from './binary'
import { checkImageSize, checkPointCount, MAX_FRAMES } from './limits'
import type { ArrayHeader } from './npy'
import { type Cloud, notDepth, type SourceFrame } from './source-frame'

interface ArrayFrames {
  count: number
  /** The frames lie one after another, each of this many bytes. */
  frameBytes: number
  decode(bytes: Uint8Array): SourceFrame
}

const hasSensorShape = (height: number, width: number): boolean => width >= height && width <= 1.8 * height

/** Colour or normals may follow a point's position. No sensor's image is so narrow. */
const isPointList = (rows: number, columns: number): boolean =>
  columns === 3 || (columns > 3 && columns <= 10 && rows > 10 * columns)

function rowByRow(columns: NumberArray, width: number, height: number): NumberArray {
  const rows = columns.slice()
  for (let u = 0, from = 0; u < width; u++) for (let v = 0; v < height; v++) rows[v * width + u] = columns[from++]
  return rows
}

function imageFrames(header: ArrayHeader, count: number, height: number, width: number): ArrayFrames {
  checkImageSize(width, height)
  if (count > MAX_FRAMES) throw new Error(`the array has ${count} frames; the limit is ${MAX_FRAMES}`)
  function decode(bytes: Uint8Array) {
    const values = readNumbers(bytes, width * height, header)
    return { width, height, values: header.columnMajor ? rowByRow(values, width, height) : values }
  }
  return { count, frameBytes: width * height * sizeOf(header.type), decode }
}

/** Each point has `fields` numbers, which begin with x, y and z. */
function cloudFrame(header: ArrayHeader, height: number, width: number, fields: number): ArrayFrames {
  const [points, size] = [width * height, sizeOf(header.type)]
  checkPointCount(points)
  const interleaved: NumberLayout = { ...header, stride: fields * size }
  function decode(bytes: Uint8Array): Cloud {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      header.columnMajor
        ? rowByRow(readNumbers(bytes.subarray(axis * points * size), points, header), width, height)
        : readNumbers(bytes.subarray(axis * size), points, interleaved),
    )
    return { width, height, x, y, z }
  }
  return { count: 1, frameBytes: fields * points * size, decode }
}

export function arrayFrames(header: ArrayHeader): ArrayFrames {
  const { type, columnMajor } = header
  const shape = header.shape.length > 2 ? header.shape.filter((side) => side !== 1) : header.shape
  const [a, b, c] = shape
  const shown = `(${header.shape.join(', ')})`
  if (type === 'u1' && shape.length > 2 && [3, 4].includes(shape[shape.length - 1])) throw notDepth('a colour picture')
  if (shape.length === 2)
    return type[0] === 'f' && isPointList(a, b) ? cloudFrame(header, 1, a, b) : imageFrames(header, 1, a, b)
  if (shape.length !== 3) throw new Error(`an array of shape ${shown} is no depth image, stack of images or cloud`)
  if (c === 3 && type[0] === 'f' && !columnMajor) return cloudFrame(header, a, b, c)

  // Only the slowest axis can be read frame by frame.
  const [framesFirst, framesLast] = [hasSensorShape(b, c), hasSensorShape(a, b)]
  if (framesFirst !== framesLast && framesFirst === columnMajor) {
    const wanted = columnMajor ? '(height, width, frames) in column order' : '(frames, height, width) in row order'
    throw new Error(`an array of shape ${shown} has its frames on the wrong axis; save it as ${wanted}`)
  }
  return columnMajor ? imageFrames(header, c, a, b) : imageFrames(header, a, b, c)
}
