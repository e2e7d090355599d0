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
import { formatRows, type Row, Table } from './table'

const AXES = ['x', 'y', 'z']

/** The bodies of each frame, by frame number. */
export type Skeletons = Map<number, Body[]>

/** Opens any table with joint columns, under either Kinect's names. */
export function jointTable(bytes: Uint8Array): { table: Table; jointsOf: (row: Row) => Joints } {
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
      if (Number.isFinite(x + y + z) && (x || y || z)) joints[name] = [x, y, z]
    }
    return joints
  }
  return { table, jointsOf }
}

export function parseSkeletonCsv(bytes: Uint8Array): Skeletons {
  const { table, jointsOf } = jointTable(bytes)
  const [frameColumn, bodyColumn] = [table.requiredColumn('frame'), table.column('body')]
  const skeletons: Skeletons = new Map()
  for (const row of table.rows) {
    const frame = table.frameNumber(row, frameColumn)
    const id = bodyColumn === undefined ? SOLE_BODY_ID : table.text(row, bodyColumn)
    skeletons.set(frame, [...(skeletons.get(frame) ?? []), { id, joints: jointsOf(row) }])
  }
  return skeletons
}

export function formatSkeletonHeader(names: readonly StoredJointName[] = JOINT_NAMES): string {
  return formatRows([['frame', 'body', ...names.flatMap((name) => AXES.map((axis) => `${name}_${axis}`))]])
}

export function formatSkeletonRows(
  frame: number,
  bodies: Body[],
  names: readonly StoredJointName[] = JOINT_NAMES,
): string {
  const cellsOf = (joints: Joints) =>
    names.flatMap<string | number>((name) => joints[name]?.map((metres) => Number(metres.toFixed(4))) ?? ['', '', ''])
  return formatRows(bodies.map(({ id, joints }) => [frame, id, ...cellsOf(joints)]))
}
