// A point's features: depth differences between pairs of probes around it (DDF), then its relative position (RPF).
import probesBytes from '../../../native/kernels/built/probes'
import { type Algebra, paddedWidth } from '../learn/algebra'
import type { Rows } from '../learn/rows'
import { clamp } from '../numbers'
import type { Random } from '../random'
import { GRID_SIDE, type Grid, LONGEST_PROBE, POINTS_PER_METRE } from './grid'

export interface Probes {
  /** Four values a feature: x and y of u, then of v, in metres. */
  offsets: Float32Array
  capMm: number
  signed: boolean
}

export const POSITION_WIDTH = 3

export const probeCount = ({ offsets }: Probes): number => offsets.length / 4

const probesModule = new WebAssembly.Module(probesBytes)

/** Offsets of mixed scales, spread evenly in logarithm between the two given. In the first half, v is the point itself. */
export function randomOffsets(count: number, smallestM: number, largestM: number, random: Random): Float32Array {
  const offsets = new Float32Array(4 * count)
  for (let feature = 0; feature < count; feature++) {
    const scale = smallestM * (largestM / smallestM) ** random.uniform()
    for (let value = 0; value < (feature < count / 2 ? 2 : 4); value++)
      offsets[4 * feature + value] = random.normal(0, scale)
  }
  return offsets
}

export class FeatureReader {
  /** Columns past the features only pad the row; their values are 0. */
  readonly width: number
  private readonly kernel: { depthDifferences(...values: number[]): void }
  private readonly steps: Int32Array[]
  private readonly singles: number

  constructor(
    private readonly algebra: Algebra,
    private readonly probes: Probes,
  ) {
    const count = probeCount(probes)
    const points = (metres: number) => clamp(Math.round(metres * POINTS_PER_METRE), -LONGEST_PROBE, LONGEST_PROBE)
    this.width = paddedWidth(count + POSITION_WIDTH)
    this.kernel = algebra.load(probesModule)
    this.steps = [0, 2].map((first) => {
      const steps = algebra.array(Int32Array, this.width)
      for (let feature = 0; feature < count; feature++) {
        const [x, y] = probes.offsets.subarray(4 * feature + first)
        steps[feature] = Int16Array.BYTES_PER_ELEMENT * (points(x) - points(y) * GRID_SIDE)
      }
      return steps
    })
    const firstPair = this.steps[1].findIndex(Boolean)
    this.singles = firstPair < 0 ? this.width : firstPair - (firstPair % 8)
  }

  /** A row for each place. `places` is in kernel memory. */
  read(grid: Grid, places: Int32Array): Rows {
    const { width, probes, steps } = this
    const values = this.algebra.uninitialised(Float32Array, places.length * width)
    this.kernel.depthDifferences(
      grid.depthMm.byteOffset,
      places.byteOffset,
      places.length,
      steps[0].byteOffset,
      steps[1].byteOffset,
      this.singles,
      width,
      probes.capMm,
      Number(probes.signed),
      values.byteOffset,
    )
    const count = probeCount(probes)
    for (let row = 0; row < places.length; row++) grid.writePosition(places[row], values, row * width + count)
    return { count: places.length, width, values }
  }
}
