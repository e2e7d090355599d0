// CSV as spreadsheets save it: any separator, any letter case, blank rows, a title above the header.
import Papa from 'papaparse'

const SEPARATORS = [',', ';', '\t', '|']
/** A title and notes may come first, but the header is among this many rows. */
const HEADER_SEARCH_ROWS = 30

export interface Row {
  /** Counted from 1, as a spreadsheet shows it. */
  line: number
  cells: string[]
}

/** "Hip Center_X" and "hipcenter_x" are one column. */
const columnKey = (name: string): string => name.toLowerCase().replace(/[\s_.-]/g, '')

export class Table {
  readonly rows: Row[]
  private readonly header: string[]
  private readonly separator: string

  /** The header is the first row with a column named `keyColumn`. */
  constructor(bytes: Uint8Array, keyColumn: string) {
    const text = new TextDecoder().decode(bytes)
    const isHeader = (cells: string[]) =>
      cells.length > 1 && cells.some((cell) => columnKey(cell) === columnKey(keyColumn))
    const parse = (delimiter: string, preview = 0) => Papa.parse<string[]>(text, { delimiter, preview }).data
    const separator = SEPARATORS.find((delimiter) => parse(delimiter, HEADER_SEARCH_ROWS).some(isHeader))
    if (!separator) throw new Error(`no header row with a column named "${keyColumn}"`)
    const rows = parse(separator).map((cells, index) => ({ line: index + 1, cells }))
    const headerIndex = rows.findIndex((row) => isHeader(row.cells))
    this.separator = separator
    this.header = rows[headerIndex].cells.map(columnKey)
    this.rows = rows.slice(headerIndex + 1).filter((row) => row.cells.some((cell) => cell.trim()))
  }

  /** The column's index, or undefined where the table has none of that name. */
  column(name: string): number | undefined {
    const index = this.header.indexOf(columnKey(name))
    if (index !== this.header.lastIndexOf(columnKey(name))) throw new Error(`two columns are named "${name}"`)
    return index < 0 ? undefined : index
  }

  requiredColumn(name: string): number {
    const index = this.column(name)
    if (index === undefined) throw new Error(`no column named "${name}"`)
    return index
  }

  text(row: Row, column: number): string {
    if (column >= row.cells.length) {
      throw new Error(`line ${row.line} has ${row.cells.length} cells, but the header has ${this.header.length}`)
    }
    return row.cells[column].trim()
  }

  /** NaN for a cell that is empty or says that it has no value. */
  number(row: Row, column: number): number {
    const text = this.text(row, column)
    if (/^(|nan|na|n\/a|#n\/a|null|[+-]?inf(inity)?)$/i.test(text)) return Number.NaN
    const value = Number(this.separator === ',' ? text : text.replace(',', '.'))
    if (Number.isNaN(value)) throw new Error(`line ${row.line}: "${text}" is not a number`)
    return value
  }

  frameNumber(row: Row, column: number): number {
    const frame = this.number(row, column)
    if (Number.isInteger(frame) && frame >= 0) return frame
    throw new Error(`line ${row.line}: "${this.text(row, column)}" is not a frame number`)
  }
}

/** Text that a spreadsheet would run as a formula is escaped; pass numbers as numbers. */
export function formatRows(rows: readonly (readonly (string | number)[])[]): string {
  return rows.length ? `${Papa.unparse(rows as unknown[][], { escapeFormulae: true, newline: '\n' })}\n` : ''
}
