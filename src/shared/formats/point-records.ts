// What PCD and PLY have in common: a table with a row for each point, as text or packed.
import { PART_NAMES } from '../body/parts'
import { type Camera, cameraSchema } from '../depth/camera'
import { cutShort, type NumberArray, type NumberType, readNumbers, sizeOf } from './binary'
import type { Cloud } from './source-frame'
import { parseFields } from './versioned'

export interface Field {
  name: string
  type: NumberType
  /** How many numbers it has. Only the first is read. */
  count: number
}

/** Reads a column by its place among the fields. */
export type ColumnReader = (field: number) => NumberArray

export const recordBytes = (fields: Field[]): number =>
  fields.reduce((bytes, { type, count }) => bytes + sizeOf(type) * count, 0)

export function packedColumns(bytes: Uint8Array, fields: Field[], rows: number, bigEndian = false): ColumnReader {
  const stride = recordBytes(fields)
  if (rows * stride > bytes.length) throw cutShort()
  return (field) =>
    readNumbers(bytes.subarray(recordBytes(fields.slice(0, field))), rows, { ...fields[field], stride, bigEndian })
}

export const textLines = (bytes: Uint8Array): string[] => new TextDecoder().decode(bytes).match(/\S.*/g) ?? []

function numberOf(word: string, row: number): number {
  const value = Number(word)
  if (!Number.isNaN(value) || /nan|inf|ind/i.test(word)) return value
  throw new Error(`point ${row + 1}: "${word}" is not a number`)
}

export function textColumns(lines: string[], fields: Field[], rows: number): ColumnReader {
  if (lines.length < rows) throw cutShort()
  const wordsBefore = (field: number) => fields.slice(0, field).reduce((words, { count }) => words + count, 0)
  const [places, expected] = [fields.map((_, field) => wordsBefore(field)), wordsBefore(fields.length)]
  const columns = fields.map(() => new Float64Array(rows))
  for (let row = 0; row < rows; row++) {
    const words = lines[row].trimEnd().split(/\s+/)
    if (words.length < expected) throw new Error(`point ${row + 1} has ${words.length} of its ${expected} values`)
    for (let field = 0; field < fields.length; field++) columns[field][row] = numberOf(words[places[field]], row)
  }
  return (field) => columns[field]
}

/** The position and, where there is one, the label of each point. */
export function pointsOf(fields: Field[], read: ColumnReader): Pick<Cloud, 'x' | 'y' | 'z' | 'labels'> {
  const names = fields.map(({ name }) => name.toLowerCase())
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => {
    if (!names.includes(axis)) throw new Error(`the points have no field "${axis}"`)
    return read(names.indexOf(axis))
  })
  // CloudCompare saves the field back under the second name.
  const label = names.findIndex((name) => name === 'label' || name === 'scalar_label')
  return { x, y, z, labels: label < 0 ? undefined : read(label) }
}

/** The labels' names, and the camera by which an exported cloud finds its way back to the very same pixels. */
export const exportComments = (camera: Camera): string[] => [
  `Limn camera ${JSON.stringify(cameraSchema.parse(camera))}`,
  `Limn labels ${PART_NAMES.map((name, id) => `${id} ${name}`).join(', ')}`,
]

export function cameraInComments(header: string): Camera | undefined {
  const json = /Limn camera (\{.*\})/.exec(header)?.[1]
  return json ? parseFields(cameraSchema, JSON.parse(json)) : undefined
}
