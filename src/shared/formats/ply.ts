// The polygon file format, ascii or binary. Only the vertices are read.
import type { Camera } from '../depth/camera'
import { cutShort, headerText, type NumberType, readNumbers, sizeOf } from './binary'
import { type LabelledPoints, packPoints } from './labelled-points'
import { checkPointCount } from './limits'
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
import type { Cloud } from './source-frame'

const TYPE_NAMES: [NumberType, ...string[]][] = [
  ['i1', 'char', 'int8'],
  ['u1', 'uchar', 'uint8'],
  ['i2', 'short', 'int16'],
  ['u2', 'ushort', 'uint16'],
  ['i4', 'int', 'int32'],
  ['u4', 'uint', 'uint32'],
  ['f4', 'float', 'float32'],
  ['f8', 'double', 'float64'],
]

interface Property extends Field {
  /** For a list, the type of its length. */
  lengthType?: NumberType
}

interface Element {
  name: string
  rows: number
  properties: Property[]
}

function typeNamed(name: string): NumberType {
  const type = TYPE_NAMES.find((names) => names.includes(name, 1))?.[0]
  if (!type) throw new Error(`unknown PLY type "${name}"`)
  return type
}

function elementsOf(header: string): Element[] {
  const elements: Element[] = []
  for (const [keyword, ...words] of header.split('\n').map((line) => line.trim().split(/\s+/))) {
    if (keyword === 'element') elements.push({ name: words[0], rows: Number(words[1]), properties: [] })
    if (keyword !== 'property') continue
    const lengthType = words[0] === 'list' ? typeNamed(words[1]) : undefined
    const [type, name = ''] = words.slice(lengthType ? 2 : 0)
    elements.at(-1)?.properties.push({ name, type: typeNamed(type), count: 1, lengthType })
  }
  return elements
}

const hasLists = ({ properties }: Element): boolean => properties.some(({ lengthType }) => lengthType)

function packedLength(bytes: Uint8Array, element: Element, bigEndian: boolean): number {
  if (!hasLists(element)) return element.rows * recordBytes(element.properties)
  let offset = 0
  for (let row = 0; row < element.rows; row++) {
    for (const { type, lengthType } of element.properties) {
      const [count] = lengthType ? readNumbers(bytes.subarray(offset), 1, { type: lengthType, bigEndian }) : [1]
      if (!(count >= 0)) throw cutShort()
      offset += (lengthType ? sizeOf(lengthType) : 0) + count * sizeOf(type)
    }
  }
  return offset
}

/** Reads the columns of any one element, passing over those before it. */
function elementReader(format: string, body: Uint8Array, elements: Element[]): (element: Element) => ColumnReader {
  const before = (element: Element) => elements.slice(0, elements.indexOf(element))
  if (format === 'ascii') {
    const lines = textLines(body)
    const firstLine = (element: Element) => before(element).reduce((line, { rows }) => line + rows, 0)
    return (element) => textColumns(lines.slice(firstLine(element)), element.properties, element.rows)
  }
  const bigEndian = format === 'binary_big_endian'
  return (element) => {
    const bytes = before(element).reduce((rest, other) => rest.subarray(packedLength(rest, other, bigEndian)), body)
    return packedColumns(bytes, element.properties, element.rows, bigEndian)
  }
}

/** The grid of an organised cloud, which the Point Cloud Library gives in one of two ways. */
function gridOf(header: string, elements: Element[], read: (element: Element) => ColumnReader): number[] {
  const camera = elements.find(({ name, rows }) => name === 'camera' && rows === 1)
  return [
    ['num_cols', 'viewportx'],
    ['num_rows', 'viewporty'],
  ].map(([info, property]) => {
    const column = camera?.properties.findIndex(({ name }) => name === property) ?? -1
    return camera && column >= 0 ? read(camera)(column)[0] : Number(RegExp(`obj_info ${info} (\\d+)`).exec(header)?.[1])
  })
}

export function decodePly(bytes: Uint8Array): Cloud {
  const header = /^ply\s[\s\S]*?\nend_header[ \r]*\n/.exec(headerText(bytes))?.[0]
  const format = header && /^format (ascii|binary_little_endian|binary_big_endian)/m.exec(header)?.[1]
  if (!header || !format) throw new Error('not a PLY file, or its header is cut short')
  const elements = elementsOf(header)
  const vertices = elements.find(({ name }) => name === 'vertex')
  if (!vertices) throw new Error('the file has no vertices')
  if (hasLists(vertices)) throw new Error('vertices with list properties cannot be read; save the cloud without them')
  checkPointCount(vertices.rows)

  const read = elementReader(format, bytes.subarray(header.length), elements)
  const points = pointsOf(vertices.properties, read(vertices))
  const grid = gridOf(header, elements, read)
  const [width, height] = grid[0] * grid[1] === vertices.rows ? grid : [vertices.rows, 1]
  return { width, height, ...points, camera: cameraInComments(header) }
}

export function encodePly(points: LabelledPoints, camera: Camera): Uint8Array {
  const header = [
    'ply',
    'format binary_little_endian 1.0',
    ...exportComments(camera).map((comment) => `comment ${comment}`),
    `element vertex ${points.parts.length}`,
    ...['x', 'y', 'z'].map((axis) => `property float ${axis}`),
    ...['red', 'green', 'blue', 'alpha'].map((channel) => `property uchar ${channel}`),
    'property uint label',
    'end_header',
  ]
  return packPoints(header, points, 'rgba')
}
