// CSV as spreadsheets save it: any separator, any letter case, blank rows, a title above the header.
// A row is split into cells only when it is read, so that a long table opens at once.
import Papa from 'papaparse'

const SEPARATORS = [',', ';', '\t', '|']
/** A title and notes may come first, but the header is among this many lines. */
const HEADER_SEARCH_LINES = 30
const MOST_LINES_IN_A_CELL = 100
const ROWS_COMPARED = 100
const NO_VALUE = /^(|nan|na|n\/a|#n\/a|null|none|[+-]?inf(inity)?)$/i

export interface Row {
  /** Counted from 1. */
  line: number
  source: string
}

/** "Hip Center_X" and "hipcenter_x" are one column. */
const columnKey = (name: string): string => name.toLowerCase().replace(/[\s_.#-]/g, '')

const parseRow = (source: string, delimiter: string) => Papa.parse<string[]>(source, { delimiter, newline: '\n' })

const splitCells = (source: string, separator: string, limit?: number): string[] =>
  source.includes('"') ? parseRow(source, separator).data[0] : source.split(separator, limit)

const endsInQuotes = (source: string, separator: string): boolean =>
  source.includes('"') && parseRow(source, separator).errors.some(({ code }) => code === 'MissingQuotes')

/** The rows from line `first` on that hold anything. A quoted cell may run over several lines. */
function rowsOf(lines: string[], first: number, separator: string): Row[] {
  const rows: Row[] = []
  for (let next = first; next < lines.length; ) {
    const row = { line: next + 1, source: lines[next++] }
    while (endsInQuotes(row.source, separator)) {
      if (next >= Math.min(lines.length, row.line + MOST_LINES_IN_A_CELL)) {
        throw new Error(`line ${row.line} opens a quotation mark that is never closed`)
      }
      row.source += `\n${lines[next++]}`
    }
    if (/[^\s,;|"]/.test(row.source)) rows.push(row)
  }
  return rows
}

export class Table {
  readonly rows: Row[]
  /** The columns' names, as written. */
  readonly headings: string[]
  private readonly header: string[]
  private readonly separator: string
  private readonly lastLineIsOpen: boolean
  private lastRead?: { row: Row; cells: string[] }

  /** The header is the first row with a column named `keyColumn`. */
  constructor(bytes: Uint8Array, keyColumn: string) {
    const text = new TextDecoder().decode(bytes)
    if (!text) throw new Error('the file is empty')
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n')
    const isHeader = (cells: string[]) => cells.length > 1 && cells.map(columnKey).includes(columnKey(keyColumn))
    const separatorOf = (line: string) => SEPARATORS.find((separator) => isHeader(splitCells(line, separator)))
    const headerIndex = lines.slice(0, HEADER_SEARCH_LINES).findIndex(separatorOf)
    const separator = separatorOf(lines[headerIndex] ?? '')
    if (!separator) throw new Error(`no header row with a column named "${keyColumn}"; is this a CSV file in UTF-8?`)
    this.separator = separator
    this.header = splitCells(lines[headerIndex], separator).map(columnKey)
    while (this.header.at(-1) === '') this.header.pop()
    this.headings = splitCells(lines[headerIndex], separator).slice(0, this.header.length)
    // Files that were joined end to end repeat their header.
    this.rows = rowsOf(lines, headerIndex + 1, separator).filter(({ source }) => source !== lines[headerIndex])
    this.lastLineIsOpen = this.rows.at(-1)?.line === lines.length
  }

  /** The last row, where the file plainly ends before the row does: after a crash, or a copy that was broken off. */
  cutRow(): Row | undefined {
    if (!this.lastLineIsOpen) return undefined
    const last = this.rows[this.rows.length - 1]
    const cells = splitCells(last.source, this.separator)
    const end = cells[cells.length - 1]
    return cells.length < this.header.length || end === '-' || this.lacksDecimals(end) ? last : undefined
  }

  /** For a table that is written row by row. */
  finishedRows(): Row[] {
    return this.cutRow() ? this.rows.slice(0, -1) : this.rows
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
    if (this.lastRead?.row !== row) this.lastRead = { row, cells: this.cellsOf(row) }
    const text = this.lastRead.cells[column].trim().replaceAll('\u00a0', ' ')
    if (text.includes('\ufffd')) throw new Error(`line ${row.line}: "${text}" is not UTF-8; save the file as CSV UTF-8`)
    // The apostrophe is the one that `formatRows` puts before a would-be formula.
    return text[0] === "'" ? text.replace(/^'(?=[=+@-])/, '') : text
  }

  /** Of a person or a body, if the column is there and the cell is not empty. pandas writes the name 1 as 1.0. */
  name(row: Row, column?: number): string | undefined {
    return column === undefined ? undefined : this.text(row, column).replace(/^(\d+)[.,]0$/, '$1') || undefined
  }

  /** NaN for a cell that is empty or says that it has no value. */
  number(row: Row, column: number): number {
    const text = this.text(row, column)
    const value = Number(text) || Number(text.replace(',', '.').replace('−', '-'))
    if (text && Number.isFinite(value)) return value
    if (NO_VALUE.test(text)) return Number.NaN
    throw new Error(`line ${row.line}: "${text}" is not a number`)
  }

  /** Splits no more of the row than it must. */
  frameNumber(row: Row, column: number): number {
    const text = splitCells(row.source, this.separator, column + 1)[column]?.trim() ?? ''
    const frame = Number(text.replace(',', '.'))
    const mayBeThousands = /^[1-9]\d*[.,]000$/.test(text)
    if (text && Number.isInteger(frame) && frame >= 0 && !mayBeThousands) return frame
    throw new Error(`line ${row.line}: "${text}" is not a frame number, which is digits alone`)
  }

  /**
   * Many programs end a whole file with no line break, so a short last number proves a cut only where the numbers
   * above are padded with zeros to one length, as Limn's and printf's are.
   */
  private lacksDecimals(end: string): boolean {
    const above = this.rows.slice(-1 - ROWS_COMPARED, -1).map(({ source }) => splitCells(source, this.separator))
    const fractions = above.flat().flatMap((cell) => /^-?\d+[.,](\d+)$/.exec(cell)?.[1] ?? [])
    const [decimals, other] = new Set(fractions.map(({ length }) => length))
    const isPadded = other === undefined && fractions.some((digits) => digits.endsWith('0'))
    const ends = above.map((cells) => cells[cells.length - 1]).filter(Boolean)
    const isFractional = ends.length > 0 && ends.every((cell) => /\d[.,]\d/.test(cell))
    return isPadded && isFractional && RegExp(`^-?\\d+([.,]\\d{0,${decimals - 1}})?$`).test(end)
  }

  private cellsOf({ line, source }: Row): string[] {
    const cells = splitCells(source, this.separator)
    const { length } = this.header
    // Spare numbers mean that cells have slipped, as when decimal commas meet a comma separator.
    if (cells.length >= length && !cells.slice(length).some((cell) => /^\s*-?\d+\s*$/.test(cell))) return cells
    throw new Error(`line ${line} has ${cells.length} cells, but the header has ${length}`)
  }
}

/** For a table that is appended to: always four decimals, by which `cutRow` tells a number that was cut. */
export const padded = (value: number): string => (Number(value.toFixed(4)) || 0).toFixed(4)

/** Text that a spreadsheet would run as a formula is escaped. A negative number is none. */
export function formatRows(rows: readonly (readonly (string | number)[])[]): string {
  const escapeFormulae = /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/
  return rows.length ? `${Papa.unparse(rows as unknown[][], { escapeFormulae, newline: '\n' })}\n` : ''
}
