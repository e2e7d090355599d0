// postures.csv: frame, [body,] posture.
import { formatRows, Table } from './table'

export interface PostureTag {
  frame: number
  /** Absent where the tag is for the person nearest the sensor. */
  body?: string
  posture: string
}

export function parsePostureTags(bytes: Uint8Array): PostureTag[] {
  const table = new Table(bytes, 'posture')
  const [frame, body, posture] = [table.requiredColumn('frame'), table.column('body'), table.requiredColumn('posture')]
  return table.rows
    .map((row) => ({
      frame: table.frameNumber(row, frame),
      body: body === undefined ? undefined : table.text(row, body) || undefined,
      posture: table.text(row, posture),
    }))
    .filter((tag) => tag.posture)
}

export const formatPostureTags = (tags: readonly PostureTag[]): string =>
  formatRows([
    ['frame', 'body', 'posture'],
    ...tags.toSorted((a, b) => a.frame - b.frame).map(({ frame, body = '', posture }) => [frame, body, posture]),
  ])
