// postures.csv: frame, [body,] posture, and any columns of the user's own.
import { range } from '../numbers'
import { formatRows, type Row, Table } from './table'

export interface PostureTag {
  frame: number
  /** Absent where the tag is for the person nearest the sensor. */
  body?: string
  posture: string
}

function tagTable(bytes: Uint8Array) {
  const table = new Table(bytes, 'posture')
  const [frame, body, posture] = [table.requiredColumn('frame'), table.column('body'), table.requiredColumn('posture')]
  const tagOf = (row: Row): PostureTag => ({
    frame: table.frameNumber(row, frame),
    body: table.name(row, body),
    posture: table.text(row, posture),
  })
  const ownColumns = range(table.headings.length).filter((column) => ![frame, body, posture].includes(column))
  return { table, tagOf, ownColumns }
}

export function parsePostureTags(bytes: Uint8Array): PostureTag[] {
  const { table, tagOf } = tagTable(bytes)
  return table.rows.map(tagOf).filter((tag) => tag.posture)
}

/** As text, a negative number with a decimal comma would be escaped like a formula. */
const cellOf = (text: string): string | number =>
  /^-\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : text

/** What the user's own columns hold in the `earlier` file stays with its frame, even one that is no longer tagged. */
export function formatPostureTags(tags: readonly PostureTag[], earlier?: Uint8Array): string {
  const { table, tagOf, ownColumns } = tagTable(earlier ?? new TextEncoder().encode('frame,posture'))
  const keyOf = ({ frame, body = '' }: PostureTag) => `${frame} ${body}`
  const rows = tags.map((tag) => ({ ...tag, own: ownColumns.map(() => '') }))
  const unclaimed = new Map(rows.map((row) => [keyOf(row), row]))
  for (const row of table.rows) {
    const [tag, own] = [tagOf(row), ownColumns.map((column) => table.text(row, column))]
    if (!own.some(Boolean)) continue
    const heir = unclaimed.get(keyOf(tag))
    unclaimed.delete(keyOf(tag))
    if (heir) heir.own = own
    else rows.push({ ...tag, posture: '', own })
  }
  return formatRows([
    ['frame', 'body', 'posture', ...ownColumns.map((column) => table.headings[column])],
    ...rows
      .sort((a, b) => a.frame - b.frame)
      .map(({ frame, body = '', posture, own }) => [frame, body, posture, ...own.map(cellOf)]),
  ])
}
