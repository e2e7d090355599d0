// Files seldom say what their numbers measure. A unit is taken only where it puts the scene in a depth sensor's range.
import type { NumberArray } from '../formats/binary'
import { quantile } from '../numbers'
import { ASK_FOR_UNITS } from './conversion'

const SAMPLE_SIZE = 5000
const SATURATED = 65535

const USUAL_UNITS = [
  { name: 'metres', unitsPerMetre: 1, medianFrom: 0.02, medianTo: 15, mostUpTo: 40 },
  // Narrow, because fifths and quarters of a millimetre are common too.
  { name: 'millimetres', unitsPerMetre: 1000, medianFrom: 250, medianTo: 5000, mostUpTo: 12_000 },
]

export const isReading = (value: number): boolean =>
  value > 0 && value < Number.POSITIVE_INFINITY && value !== SATURATED

/** An even spread of the readings. */
export function sampleReadings(values: NumberArray): number[] {
  let count = 0
  for (let pixel = 0; pixel < values.length; pixel++) if (isReading(values[pixel])) count++
  const step = Math.ceil(count / SAMPLE_SIZE)
  const sample: number[] = []
  for (let pixel = 0, passed = 0; pixel < values.length; pixel++) {
    if (isReading(values[pixel]) && passed++ === sample.length * step) sample.push(values[pixel])
  }
  return sample
}

export const unclearUnits = (reason: string): Error =>
  new Error(`the units are unclear, as ${reason}; ${ASK_FOR_UNITS} (1000 for millimetres, 5000 for TUM RGB-D)`)

/** The one usual unit that suits these distances, with a note that tells the user so. */
export function inferUnits(distances: number[]): { unitsPerMetre: number; note: string } {
  const [median, most] = [quantile(distances, 0.5), quantile(distances, 0.95)]
  const isWhole = distances.every(Number.isInteger)
  const units = USUAL_UNITS.filter(({ unitsPerMetre }) => unitsPerMetre > 1 || !isWhole).find(
    ({ medianFrom, medianTo, mostUpTo }) => median >= medianFrom && median <= medianTo && most <= mostUpTo,
  )
  const [shownMedian, shownMost] = [median, most].map((value) => Number(value.toPrecision(4)))
  if (!units) throw unclearUnits(`the depths lie around ${shownMedian} and reach ${shownMost}`)
  const metres = (median / units.unitsPerMetre).toFixed(2)
  return {
    unitsPerMetre: units.unitsPerMetre,
    note: `No units were given. They were taken as ${units.name}, which puts the middle of the scene at ${metres} m.`,
  }
}

/** As a session stores it: 0 for whatever is no reading or does not fit in 16 bits. */
export function storedDepth(value: number, scale: number): number {
  const depth = value * scale + 0.5
  return value > 0 && depth < SATURATED && value !== SATURATED ? depth | 0 : 0
}

export function storedImage(values: NumberArray, scale: number): Uint16Array {
  if (scale === 1 && values instanceof Uint16Array && !values.includes(SATURATED)) return values
  const depth = new Uint16Array(values.length)
  for (let pixel = 0; pixel < depth.length; pixel++) depth[pixel] = storedDepth(values[pixel], scale)
  return depth
}
