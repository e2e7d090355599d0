// Frames whose background is already removed, where every reading belongs to somebody.
import { cellAreaFactor, type Grid, kindsOfReadings } from './grid'
import { findHeads } from './heads'
import { findRegions } from './regions'

/** A room fills the view, but for shadows, windows and what is out of range. */
const MOST_COVERAGE = 0.65
// Square metres, as seen from the sensor.
const LEAST_PERSON = 0.02
const LEAST_COMPANION = 0.12
const LEAST_PAIR = 0.7
const MOST_PERSON = 1.25

/** What a frame may hold, by how much of it there is. Only a closer look tells `sparse` rooms from groups of people. */
export type Content = 'nothing' | 'one person' | 'people' | 'sparse' | 'room'

export function contentOf(grid: Grid): Content {
  const { depthMm } = grid
  let readings = 0
  let squares = 0
  for (let cell = 0; cell < depthMm.length; cell++) {
    if (depthMm[cell]) readings++
    squares += depthMm[cell] * depthMm[cell]
  }
  const area = squares * cellAreaFactor(grid)
  if (readings > MOST_COVERAGE * depthMm.length) return 'room'
  if (area > MOST_PERSON) return 'sparse'
  if (area < LEAST_PERSON) return 'nothing'
  const { ids, list } = findRegions(grid, kindsOfReadings(grid))
  const [largest, ...others] = list.sort((a, b) => b.area - a.area)
  const hasCompanion = others.some(
    ({ area, centre: [x, , z] }) =>
      area > LEAST_COMPANION && Math.hypot(x - largest.centre[0], (z - largest.centre[2]) / 2) > 0.4,
  )
  return hasCompanion || (largest.area > LEAST_PAIR && findHeads(grid, ids, largest).length > 1)
    ? 'people'
    : 'one person'
}
