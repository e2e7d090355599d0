// The Point Cloud Library's format, in its ascii, binary and compressed forms.
import type { Camera } from '../depth/camera'
import { cutShort, headerText, isNumberType, readNumbers, viewOf } from './binary'
import { type LabelledPoints, packPoints } from './labelled-points'
import { checkFrameBytes, checkPointCount } from './limits'
import { decompressLzf } from './lzf'
import {
  type ColumnReader,
  cameraInComments,
  exportComments,
  type Field,
  packedColumns,
  pointsOf,
  recordBytes,
  textColumns,
  textLines,
} from './point-records'
import type { Cloud, Viewpoint } from './source-frame'

type Header = Record<string, string[] | undefined>

function fieldsOf({ FIELDS, COLUMNS, SIZE, TYPE, COUNT }: Header): Field[] {
  return (FIELDS ?? COLUMNS ?? []).map((name, index) => {
    const type = `${TYPE?.[index] ?? 'F'}${SIZE?.[index] ?? 4}`.toLowerCase()
    const count = Number(COUNT?.[index] ?? 1)
    if (isNumberType(type) && Number.isInteger(count) && count > 0) return { name, type, count }
    throw new Error(`the field "${name}" has an unknown type, size or count`)
  })
}

/** Undefined where it moves nothing. */
function viewpointOf({ VIEWPOINT }: Header): Viewpoint | undefined {
  if (VIEWPOINT?.length !== 7) return undefined
  const [x, y, z, w, i, j, k] = VIEWPOINT.map(Number)
  if (!(x || y || z || i || j || k)) return undefined
  return { origin: [x, y, z], rotation: { w, axis: [i, j, k] } }
}

/** Compressed data holds each field's whole column in turn. */
function compressedColumns(bytes: Uint8Array, fields: Field[], rows: number): ColumnReader {
  if (bytes.length < 8) throw cutShort()
  const size = rows * recordBytes(fields)
  checkFrameBytes(size)
  const columns = decompressLzf(bytes.subarray(8, 8 + viewOf(bytes).getUint32(0, true)), size)
  return (field) =>
    readNumbers(columns.subarray(rows * recordBytes(fields.slice(0, field))), rows, {
      type: fields[field].type,
      stride: recordBytes([fields[field]]),
    })
}

function columnsOf(encoding: string, bytes: Uint8Array, fields: Field[], rows: number): ColumnReader {
  if (encoding === 'ascii') return textColumns(textLines(bytes), fields, rows)
  if (encoding === 'binary') return packedColumns(bytes, fields, rows)
  if (encoding === 'binary_compressed') return compressedColumns(bytes, fields, rows)
  throw new Error(`unknown PCD encoding "${encoding}"`)
}

export function decodePcd(bytes: Uint8Array): Cloud {
  const start = headerText(bytes)
  const dataLine = /^DATA +(\w+)[ \r]*\n/m.exec(start)
  if (!dataLine) throw new Error('not a PCD file, as it has no DATA line')
  const text = start.slice(0, dataLine.index)
  const lines = text.split('\n').map((line) => line.trim().split(/\s+/))
  const header: Header = Object.fromEntries(lines.map(([key, ...words]) => [key, words]))

  const [width, height] = [Number(header.WIDTH ?? header.POINTS), Number(header.HEIGHT ?? 1)]
  const count = Number(header.POINTS ?? width * height)
  for (const claimed of [count, width, height]) checkPointCount(claimed)
  if (count !== width * height) throw new Error(`the header gives ${count} points, but a size of ${width}×${height}`)

  const fields = fieldsOf(header)
  const read = columnsOf(dataLine[1].toLowerCase(), bytes.subarray(text.length + dataLine[0].length), fields, count)
  return { width, height, ...pointsOf(fields, read), viewpoint: viewpointOf(header), camera: cameraInComments(text) }
}

export function encodePcd(points: LabelledPoints, camera: Camera): Uint8Array {
  const header = [
    '# .PCD v0.7 - Point Cloud Data file format',
    ...exportComments(camera).map((comment) => `# ${comment}`),
    'VERSION 0.7',
    'FIELDS x y z rgba label',
    'SIZE 4 4 4 4 4',
    'TYPE F F F U U',
    'COUNT 1 1 1 1 1',
    `WIDTH ${points.parts.length}`,
    'HEIGHT 1',
    'VIEWPOINT 0 0 0 1 0 0 0',
    `POINTS ${points.parts.length}`,
    'DATA binary',
  ]
  return packPoints(header, points, 'bgra')
}
