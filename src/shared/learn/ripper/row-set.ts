// Sets of rows, a bit for each.

export type RowSet = Int32Array

export const emptyRowSet = (rowCount: number): RowSet => new Int32Array((rowCount + 31) >> 5)

export function addRow(set: RowSet, row: number): void {
  set[row >> 5] |= 1 << row
}

export function rowsWhere(rowCount: number, belongs: (row: number) => boolean): RowSet {
  const set = emptyRowSet(rowCount)
  for (let row = 0; row < rowCount; row++) if (belongs(row)) addRow(set, row)
  return set
}

export function forEachRow(set: RowSet, visit: (row: number) => void): void {
  for (let word = 0; word < set.length; word++) {
    for (let bits = set[word]; bits; bits &= bits - 1) visit(32 * word + 31 - Math.clz32(bits & -bits))
  }
}

export function without(set: RowSet, removed: RowSet): RowSet {
  const rest = set.slice()
  for (let word = 0; word < set.length; word++) rest[word] &= ~removed[word]
  return rest
}

export function intersection(a: RowSet, b: RowSet): RowSet {
  const both = a.slice()
  for (let word = 0; word < a.length; word++) both[word] &= b[word]
  return both
}

export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** The number of rows in the set, or in both sets. */
export function countRows(set: RowSet, other = set): number {
  let count = 0
  for (let word = 0; word < set.length; word++) count += bitCount(set[word] & other[word])
  return count
}
