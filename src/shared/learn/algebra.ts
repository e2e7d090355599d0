// Matrix arithmetic on the SIMD kernels. Inside an `Algebra`, widths are padded with zeros to a multiple of 8.
import elementsBytes from '../../../native/kernels/built/elements'
import productsBytes from '../../../native/kernels/built/products'
import roundingBytes from '../../../native/kernels/built/rounding'
import { KernelMemory } from '../kernel'
import { range } from '../numbers'
import { columnMeans, copyRows, type Rows, rowRange, zeroRows } from './rows'

type Kernels<Name extends string> = Record<Name, (...addressesAndSizes: number[]) => number>

const productsModule = new WebAssembly.Module(productsBytes)
const elementsModule = new WebAssembly.Module(elementsBytes)
const roundingModule = new WebAssembly.Module(roundingBytes)

/** A matrix as 13-bit whole numbers of one unit. Products of such are quicker, and right to about 1 part in 4,000. */
export interface Rounded {
  count: number
  width: number
  values: Int16Array
  unit: number
}

/** Pairs of rows: row `from[i]` of a product's input feeds row `to[i]` of its output. Neither repeats. */
export interface Links {
  count: number
  from: Int32Array
  to: Int32Array
}

/** A dense product takes this many rows at a time. */
const BLOCK_ROWS = 1024

export const paddedWidth = (width: number): number => Math.ceil(width / 8) * 8

const at = (rows: Rows | Rounded): number => rows.values.byteOffset

export class Algebra extends KernelMemory {
  private readonly products =
    this.load<Kernels<'multiply' | 'multiplyRounded' | 'crossMultiply' | 'transpose'>>(productsModule)
  private readonly elements =
    this.load<
      Kernels<
        | 'combine'
        | 'scaleBy'
        | 'gate'
        | 'repeatRow'
        | 'addColumnSums'
        | 'squaredNorms'
        | 'dotsToDistances'
        | 'decay'
        | 'adam'
      >
    >(elementsModule)
  private readonly rounding = this.load<Kernels<'unitFor' | 'roundInOrder' | 'roundInPairs'>>(roundingModule)
  private readonly inOrder = this.copy(Int32Array, range(BLOCK_ROWS)).byteOffset

  /** With room for a few copies of each matrix given. */
  static around(...matrices: Rows[]): Algebra {
    const floats = matrices.reduce(
      (sum, { count, width }) => sum + (count + paddedWidth(width) + 8) * paddedWidth(width),
      0,
    )
    return new Algebra(32 + (3 * 4 * floats) / 2 ** 20)
  }

  zeros(count: number, width: number): Rows {
    return { count, width: paddedWidth(width), values: this.array(Float32Array, count * paddedWidth(width)) }
  }

  /** A copy in this memory, with zero rows added up to a multiple of 8, so that it can be either side of a product. */
  padded(rows: Rows): Rows {
    return copyRows(rows, this.zeros(paddedWidth(rows.count), rows.width))
  }

  /** `count` copies of one row. */
  repeated(row: Float32Array, count: number): Rows {
    const rows = { count, width: row.length, values: this.uninitialised(Float32Array, count * row.length) }
    this.elements.repeatRow(row.byteOffset, at(rows), count, rows.width)
    return rows
  }

  /** y += x·w, over `links` or else row for row. */
  addProduct(y: Rows, x: Rows, w: Rows, links?: Links): Rows {
    this.overLinks(this.products.multiply, x, w, y, links)
    return y
  }

  /** w += xᵀ·y, over `links` or else row for row. */
  addCrossProduct(w: Rows, x: Rows, y: Rows, links?: Links): Rows {
    this.overLinks(this.products.crossMultiply, x, w, y, links)
    return w
  }

  /** For one side of `addRoundedProduct`; the two sides are laid out differently. */
  rounded(
    x: Rows,
    side: 'left' | 'right',
    values: Int16Array = this.uninitialised(Int16Array, x.values.length),
  ): Rounded {
    const unit = this.rounding.unitFor(values.length, at(x))
    if (side === 'left') this.rounding.roundInOrder(values.length, at(x), unit, values.byteOffset)
    else this.rounding.roundInPairs(x.count, x.width, at(x), unit, values.byteOffset)
    return { count: x.count, width: x.width, values, unit }
  }

  /** y += x·w, for an x at most 128 wide. */
  addRoundedProduct(y: Rows, x: Rounded, w: Rounded, links?: Links): void {
    this.overLinks(this.products.multiplyRounded, x, w, y, links, x.unit * w.unit)
  }

  private overLinks(
    kernel: (...values: number[]) => void,
    x: Rows | Rounded,
    w: Rows | Rounded,
    y: Rows,
    links?: Links,
    unit = 1,
  ): void {
    if (links) {
      kernel(links.count, links.from.byteOffset, links.to.byteOffset, at(x), x.width, at(w), at(y), y.width, unit)
      return
    }
    for (let first = 0; first < x.count; first += BLOCK_ROWS) {
      const [xAt, yAt] = [x, y].map((rows) => at(rows) + first * rows.width * rows.values.BYTES_PER_ELEMENT)
      kernel(Math.min(BLOCK_ROWS, x.count - first), this.inOrder, this.inOrder, xAt, x.width, at(w), yAt, y.width, unit)
    }
  }

  product(x: Rows, w: Rows): Rows {
    return this.addProduct(this.zeros(x.count, w.width), x, w)
  }

  crossProduct(x: Rows, y: Rows): Rows {
    return this.addCrossProduct(this.zeros(x.width, y.width), x, y)
  }

  /** For a matrix whose count of rows is a multiple of 8. */
  transposed(x: Rows, values: Float32Array = this.uninitialised(Float32Array, x.values.length)): Rows {
    this.products.transpose(at(x), x.count, x.width, values.byteOffset)
    return { count: x.width, width: x.count, values }
  }

  /** y = a·x + b·y */
  combine(y: Float32Array, a: number, x: Float32Array, b = 1): void {
    this.elements.combine(y.length, a, x.byteOffset, b, y.byteOffset)
  }

  scale(y: Float32Array, factor: number): void {
    this.combine(y, factor, y, 0)
  }

  /** y *= x, element by element. */
  scaleBy(y: Float32Array, x: Float32Array): void {
    this.elements.scaleBy(y.length, x.byteOffset, y.byteOffset)
  }

  /** y = 0 wherever gate ≤ 0. */
  gate(y: Float32Array, gate: Float32Array): void {
    this.elements.gate(y.length, gate.byteOffset, y.byteOffset)
  }

  /** y = e^(−gamma·y) */
  decay(y: Float32Array, gamma: number): void {
    this.elements.decay(y.length, gamma, y.byteOffset)
  }

  addColumnSums(sums: Float32Array, x: Rows): Float32Array {
    this.elements.addColumnSums(at(x), x.count, x.width, sums.byteOffset)
    return sums
  }

  squaredNorms(x: Rows): Float32Array {
    const norms = this.uninitialised(Float32Array, x.count)
    this.elements.squaredNorms(at(x), x.count, x.width, norms.byteOffset)
    return norms
  }

  /** From each row of `x` to each row of `others`, whose count is a multiple of 8. */
  squaredDistances(x: Rows, others: Rows): Rows {
    const distances = this.product(x, this.transposed(others))
    const [rowNorms, columnNorms] = [this.squaredNorms(x), this.squaredNorms(others)]
    this.elements.dotsToDistances(at(distances), x.count, others.count, rowNorms.byteOffset, columnNorms.byteOffset)
    return distances
  }

  /** Returns a function that takes one step of Adam on `weights`, down `gradient` as it then is. */
  adam(weights: Float32Array, gradient: Float32Array): (rate: number) => void {
    const [meanDecay, squareDecay] = [0.9, 0.99]
    const [means, squares] = [this.array(Float32Array, weights.length), this.array(Float32Array, weights.length)]
    const addresses = [gradient, means, squares, weights].map((array) => array.byteOffset)
    let step = 0
    return (rate) => {
      step++
      const corrected = (rate * Math.sqrt(1 - squareDecay ** step)) / (1 - meanDecay ** step)
      this.elements.adam(weights.length, ...addresses, corrected, meanDecay, squareDecay)
    }
  }
}

/** a·b, for matrices in ordinary memory. */
export function product(a: Rows, b: Rows): Rows {
  const result = zeroRows(a.count, b.width)
  const algebra = Algebra.around(a, b, result)
  return copyRows(algebra.product(algebra.padded(a), algebra.padded(b)), result)
}

/** aᵀ·b, for matrices in ordinary memory. */
export function crossProduct(a: Rows, b: Rows): Rows {
  const algebra = Algebra.around(a, b)
  return copyRows(algebra.crossProduct(algebra.padded(a), algebra.padded(b)), zeroRows(a.width, b.width))
}

export function centred(rows: Rows): Rows {
  const means = columnMeans(rows)
  return { ...rows, values: rows.values.map((value, index) => value - means[index % rows.width]) }
}

/** Between the columns of `a` and those of `b`, dividing by the count of rows. */
export function covariance(a: Rows, b: Rows = a): Rows {
  const sums = crossProduct(centred(a), centred(b))
  return { ...sums, values: sums.values.map((sum) => sum / a.count) }
}

/** Visits `rows` in stretches of at most `size`, freeing what each visit takes from `algebra`. */
export function inBlocks(
  algebra: Algebra,
  rows: Rows,
  size: number,
  visit: (block: Rows, first: number) => void,
): void {
  for (let first = 0; first < rows.count; first += size) {
    algebra.scoped(() => visit(rowRange(rows, first, Math.min(first + size, rows.count)), first))
  }
}
