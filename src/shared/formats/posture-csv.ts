// A table of skeletons: <Joint>_x, _y, _z in metres, and any of subject, clip, frame, body and posture.
import { JOINT_NAMES } from '../body/skeleton'
import type { PostureFrame } from '../posture/examples'
import { poseOf } from '../posture/pose'
import { jointTable } from './skeleton-csv'

/** A frame for each row. Rows that name no clip are of `session`. */
export function parsePostureCsv(bytes: Uint8Array, session: string): PostureFrame[] {
  const { table, jointsOf, jointNames } = jointTable(bytes)
  const missing = JOINT_NAMES.find((name) => !jointNames.includes(name))
  if (missing) throw new Error(`no column named "${missing}_x"; postures need all 20 joints`)
  const cut = table.cutRow()
  if (cut) throw new Error(`line ${cut.line} is cut short; remove it, or if it is whole, end it with a line break`)
  const [subject, clip, frame, body, posture] = ['subject', 'clip', 'frame', 'body', 'posture'].map((name) =>
    table.column(name),
  )
  return table.rows.map((row, place) => ({
    subject: table.name(row, subject) ?? '',
    session: table.name(row, clip) ?? session,
    frame: frame === undefined ? place : table.frameNumber(row, frame),
    body: table.name(row, body),
    posture: (posture !== undefined && table.text(row, posture)) || undefined,
    pose: poseOf(jointsOf(row)),
  }))
}
