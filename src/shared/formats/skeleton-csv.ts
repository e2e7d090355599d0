// skeleton.csv: frame, [body,] then <Joint>_x, _y, _z in metres. An untracked joint has empty cells.
import {
  type Body,
  EXTRA_JOINT_NAMES,
  JOINT_NAMES,
  type Joints,
  KINECT2_JOINT_ALIASES,
  SOLE_BODY_ID,
  type StoredJointName,
} from '../body/skeleton'
import { formatRows, padded, type Row, Table } from './table'

const AXES = ['x', 'y', 'z']

/** The bodies of each frame, by frame number. */
export interface Skeletons {
  get(frame: number): Body[] | undefined
  keys(): Iterable<number>
  /** The joints that have columns. */
  jointNames: StoredJointName[]
  /** Of a last row that was cut short, and left out. */
  cutLine?: number
}

/** No depth sensor tracks a person this far off, so a greater value is not in metres. */
const FARTHEST_METRES = 30

/** Opens any table with joint columns, under either Kinect's names. */
export function jointTable(bytes: Uint8Array) {
  const table = new Table(bytes, 'Head_x')
  const names: [string, StoredJointName][] = [
    ...[...JOINT_NAMES, ...EXTRA_JOINT_NAMES].map((name): [string, StoredJointName] => [name, name]),
    ...Object.entries(KINECT2_JOINT_ALIASES),
  ]
  const columns = names
    .filter(([written]) => AXES.some((axis) => table.column(`${written}_${axis}`) !== undefined))
    .map(([written, name]) => ({ name, axes: AXES.map((axis) => table.requiredColumn(`${written}_${axis}`)) }))

  function jointsOf(row: Row): Joints {
    const joints: Joints = {}
    for (const { name, axes } of columns) {
      const [x, y, z] = axes.map((column) => table.number(row, column))
      // Sensors write a lost joint as all zeros.
      if (!Number.isFinite(x + y + z) || !(x || y || z)) continue
      if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > FARTHEST_METRES) {
        const fix = 'joints must be in metres, so divide millimetres by 1000'
        throw new Error(`line ${row.line}: ${name} is at (${x}, ${y}, ${z}); ${fix}`)
      }
      joints[name] = [x, y, z]
    }
    return joints
  }
  return { table, jointsOf, jointNames: columns.map(({ name }) => name) }
}

/** Reads only the frame numbers. A frame's joints are parsed when asked for, so `get` can throw. */
export function parseSkeletonCsv(bytes: Uint8Array): Skeletons {
  if (!bytes.length) return { get: () => undefined, keys: () => [], jointNames: [] }
  const { table, jointsOf, jointNames } = jointTable(bytes)
  const [frameColumn, bodyColumn] = [table.requiredColumn('frame'), table.column('body')]
  const rowsByFrame = new Map<number, Row[]>()
  for (const row of table.finishedRows()) {
    const frame = table.frameNumber(row, frameColumn)
    if (!rowsByFrame.get(frame)?.push(row)) rowsByFrame.set(frame, [row])
  }

  function bodiesOf(rows: Row[]): Body[] {
    const ids = rows.map((row) => table.name(row, bodyColumn) ?? SOLE_BODY_ID)
    return rows.map((row, place) => {
      const first = rows[ids.indexOf(ids[place])]
      if (first === row) return { id: ids[place], joints: jointsOf(row) }
      throw new Error(
        `lines ${first.line} and ${row.line} are for one frame and body; tell people apart in a "body" column`,
      )
    })
  }
  return {
    jointNames,
    cutLine: table.cutRow()?.line,
    keys: () => rowsByFrame.keys(),
    get(frame) {
      const rows = rowsByFrame.get(frame)
      return rows && bodiesOf(rows)
    },
  }
}

export function formatSkeletonHeader(names: readonly StoredJointName[] = JOINT_NAMES): string {
  return formatRows([['frame', 'body', ...names.flatMap((name) => AXES.map((axis) => `${name}_${axis}`))]])
}

export function formatSkeletonRows(
  frame: number,
  bodies: Body[],
  names: readonly StoredJointName[] = JOINT_NAMES,
): string {
  const cellsOf = (joints: Joints) => names.flatMap((name) => joints[name]?.map(padded) ?? ['', '', ''])
  return formatRows(bodies.map(({ id, joints }) => [frame, id, ...cellsOf(joints)]))
}
