// times.csv: frame, seconds.
import { formatRows, padded, Table } from './table'

/** The rate of a session that has no times.csv. */
export const DEFAULT_FRAMES_PER_SECOND = 30

/** Seconds by frame number. */
export function parseTimesCsv(bytes: Uint8Array): Map<number, number> {
  if (!bytes.length) return new Map()
  const table = new Table(bytes, 'seconds')
  const [frameColumn, secondsColumn] = [table.requiredColumn('frame'), table.requiredColumn('seconds')]
  const times = new Map<number, number>()
  for (const row of table.finishedRows()) {
    const seconds = table.number(row, secondsColumn)
    if (!Number.isNaN(seconds)) times.set(table.frameNumber(row, frameColumn), seconds)
    else if (row !== table.rows.at(-1)) throw new Error(`line ${row.line} has no time`)
  }
  return times
}

export const TIMES_HEADER = formatRows([['frame', 'seconds']])

export const formatTimeRow = (frame: number, seconds: number): string => formatRows([[frame, padded(seconds)]])
