// times.csv: frame, seconds.
import { formatRows, Table } from './table'

/** The rate of a session that has no times.csv. */
export const DEFAULT_FRAMES_PER_SECOND = 30

/** Seconds by frame number. */
export function parseTimesCsv(bytes: Uint8Array): Map<number, number> {
  const table = new Table(bytes, 'seconds')
  const [frameColumn, secondsColumn] = [table.requiredColumn('frame'), table.requiredColumn('seconds')]
  return new Map(
    table.rows.map((row) => {
      const seconds = table.number(row, secondsColumn)
      if (Number.isNaN(seconds)) throw new Error(`line ${row.line} has no time`)
      return [table.frameNumber(row, frameColumn), seconds]
    }),
  )
}

export const TIMES_HEADER = formatRows([['frame', 'seconds']])

export const formatTimeRow = (frame: number, seconds: number): string =>
  formatRows([[frame, Number(seconds.toFixed(4))]])
