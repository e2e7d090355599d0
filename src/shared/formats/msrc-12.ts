// MSRC-12 (Fothergill et al. 2012): a .csv of microseconds and x y z flag for each joint, and a .tagstream of gestures.
import type { PostureFrame } from '../posture/examples'
import { numberLines, poseFrom } from './joint-lines'
import { Table } from './table'

export interface Gesture {
  microseconds: number
  posture: string
}

const MICROSECONDS_PER_TICK = 1000 / 49875
/** A tag marks one moment of a gesture; frames this near to it take its name. */
const TAG_REACH_MICROSECONDS = 333_000

export function parseTagstream(bytes: Uint8Array): Gesture[] {
  const table = new Table(bytes, 'XQPCTick')
  const [tick, tag] = [table.requiredColumn('XQPCTick'), table.requiredColumn('Tag')]
  return table.rows.map((row) => ({
    microseconds: table.number(row, tick) * MICROSECONDS_PER_TICK,
    posture: table.text(row, tag).replace(/^G\d+\s+/, ''),
  }))
}

export function parseMsrc12(bytes: Uint8Array, fileName: string, gestures: Gesture[] = []): PostureFrame[] {
  const subject = /_p(\d+)\.\w+$/i.exec(fileName)?.[1]
  return numberLines(bytes, 81).map(([time, ...values], frame) => ({
    subject: subject ? String(Number(subject)) : '',
    session: fileName,
    frame,
    posture: gestures.find(({ microseconds }) => Math.abs(time - microseconds) <= TAG_REACH_MICROSECONDS)?.posture,
    pose: poseFrom(values, 4),
  }))
}
