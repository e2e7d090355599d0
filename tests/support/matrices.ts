import { expect } from 'vitest'
import { zeroRows } from '../../src/shared/learn/rows'

export function randomRows(count, width, random) {
  const rows = zeroRows(count, width)
  return { ...rows, values: rows.values.map(() => random.normal()) }
}

/** Takes flat arrays or ml-matrix matrices. */
export function expectClose(actual, expected, tolerance = 1e-3) {
  const [a, b] = [actual, expected].map((values) => Array.from<number>(values.to1DArray?.() ?? values))
  expect(a.length).toBe(b.length)
  expect(a.reduce((worst, value, index) => Math.max(worst, Math.abs(value - b[index])), 0)).toBeLessThan(tolerance)
}
