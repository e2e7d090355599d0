// Products of row-major f32 matrices whose widths are multiples of 8.
// A product runs over links, pairs of a `from` row and a `to` row, so one loop serves dense and sparse layers.
import { addAt, multiplyAdd } from './common/lanes'

function linkedRow(matrix: usize, rowBytes: usize, rows: usize, link: i32): usize {
  return matrix + rowBytes * load<u32>(rows + (link << 2))
}

/** y[to] += x[from] · w for each link. */
export function multiply(
  links: i32,
  from: usize,
  to: usize,
  x: usize,
  xWidth: i32,
  w: usize,
  y: usize,
  yWidth: i32,
): void {
  multiplyAs<f32>(links, from, to, x, xWidth, w, y, yWidth, 1)
}

/** The same at nearly twice the speed, for an x and a w from rounding.ts. `unit` is the product of their units. */
export function multiplyRounded(
  links: i32,
  from: usize,
  to: usize,
  x: usize,
  xWidth: i32,
  w: usize,
  y: usize,
  yWidth: i32,
  unit: f32,
): void {
  multiplyAs<i16>(links, from, to, x, xWidth, w, y, yWidth, unit)
}

/** Four bytes of x are one f32, or two i16 that meet two interleaved rows of w. */
function accumulate<T>(sum: v128, x: v128, w: v128): v128 {
  return isFloat<T>() ? multiplyAdd(sum, x, w) : i32x4.add(sum, i32x4.dot_i16x8_s(x, w))
}

function addSums<T>(y: usize, low: v128, high: v128, unit: f32): void {
  addAt(y, isFloat<T>() ? low : f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.splat(unit)))
  addAt(y + 16, isFloat<T>() ? high : f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.splat(unit)))
}

function multiplyAs<T>(
  links: i32,
  from: usize,
  to: usize,
  x: usize,
  xWidth: i32,
  w: usize,
  y: usize,
  yWidth: i32,
  unit: f32,
): void {
  const xBytes: usize = xWidth * sizeof<T>()
  const yBytes: usize = yWidth << 2
  for (let link = 0; link < links; link += 4) {
    // Past the end the last link repeats, and its sums are dropped.
    const link1 = min(link + 1, links - 1)
    const link2 = min(link + 2, links - 1)
    const link3 = min(link + 3, links - 1)
    const y0 = linkedRow(y, yBytes, to, link)
    const y1 = linkedRow(y, yBytes, to, link1)
    const y2 = linkedRow(y, yBytes, to, link2)
    const y3 = linkedRow(y, yBytes, to, link3)
    const x0 = linkedRow(x, xBytes, from, link)
    const x1 = linkedRow(x, xBytes, from, link1)
    const x2 = linkedRow(x, xBytes, from, link2)
    const x3 = linkedRow(x, xBytes, from, link3)
    for (let column: usize = 0; column < yBytes; column += 32) {
      let low0 = f32x4.splat(0)
      let high0 = f32x4.splat(0)
      let low1 = f32x4.splat(0)
      let high1 = f32x4.splat(0)
      let low2 = f32x4.splat(0)
      let high2 = f32x4.splat(0)
      let low3 = f32x4.splat(0)
      let high3 = f32x4.splat(0)
      let weights = w + column
      let k: usize = 0
      do {
        const low = v128.load(weights)
        const high = v128.load(weights, 16)
        let value = v128.load32_splat(x0 + k)
        low0 = accumulate<T>(low0, value, low)
        high0 = accumulate<T>(high0, value, high)
        value = v128.load32_splat(x1 + k)
        low1 = accumulate<T>(low1, value, low)
        high1 = accumulate<T>(high1, value, high)
        value = v128.load32_splat(x2 + k)
        low2 = accumulate<T>(low2, value, low)
        high2 = accumulate<T>(high2, value, high)
        value = v128.load32_splat(x3 + k)
        low3 = accumulate<T>(low3, value, low)
        high3 = accumulate<T>(high3, value, high)
        weights += yBytes
        k += 4
      } while (k < xBytes)
      addSums<T>(y0 + column, low0, high0, unit)
      if (link + 1 < links) addSums<T>(y1 + column, low1, high1, unit)
      if (link + 2 < links) addSums<T>(y2 + column, low2, high2, unit)
      if (link + 3 < links) addSums<T>(y3 + column, low3, high3, unit)
    }
  }
}

/** w += Σ x[from]ᵀ · y[to] over the links. */
export function crossMultiply(
  links: i32,
  from: usize,
  to: usize,
  x: usize,
  xWidth: i32,
  w: usize,
  y: usize,
  yWidth: i32,
): void {
  const xBytes: usize = xWidth << 2
  const yBytes: usize = yWidth << 2
  for (let first = 0; first < links; first += BLOCK_LINKS) {
    // Both operands of a block stay in the cache, and their addresses are worked out once.
    let end = BLOCK_ROWS
    for (let link = first; link < min(first + BLOCK_LINKS, links); link++, end += 8) {
      store<usize>(end, linkedRow(x, xBytes, from, link))
      store<usize>(end, linkedRow(y, yBytes, to, link), 4)
    }
    for (let k: usize = 0; k < xBytes; k += 16) {
      for (let column: usize = 0; column < yBytes; column += 32) {
        crossTile(end, k, column, w + (k >> 2) * yBytes + column, yBytes)
      }
    }
  }
}

const BLOCK_LINKS = 96
const BLOCK_ROWS = memory.data(BLOCK_LINKS * 8)

function crossTile(end: usize, k: usize, column: usize, tile: usize, rowBytes: usize): void {
  let low0 = v128.load(tile)
  let high0 = v128.load(tile, 16)
  let low1 = v128.load(tile + rowBytes)
  let high1 = v128.load(tile + rowBytes, 16)
  let low2 = v128.load(tile + 2 * rowBytes)
  let high2 = v128.load(tile + 2 * rowBytes, 16)
  let low3 = v128.load(tile + 3 * rowBytes)
  let high3 = v128.load(tile + 3 * rowBytes, 16)
  let rows = BLOCK_ROWS
  do {
    const x = load<usize>(rows) + k
    const y = load<usize>(rows, 4) + column
    const low = v128.load(y)
    const high = v128.load(y, 16)
    let value = v128.load32_splat(x)
    low0 = multiplyAdd(low0, value, low)
    high0 = multiplyAdd(high0, value, high)
    value = v128.load32_splat(x, 4)
    low1 = multiplyAdd(low1, value, low)
    high1 = multiplyAdd(high1, value, high)
    value = v128.load32_splat(x, 8)
    low2 = multiplyAdd(low2, value, low)
    high2 = multiplyAdd(high2, value, high)
    value = v128.load32_splat(x, 12)
    low3 = multiplyAdd(low3, value, low)
    high3 = multiplyAdd(high3, value, high)
    rows += 8
  } while (rows < end)
  v128.store(tile, low0)
  v128.store(tile, high0, 16)
  v128.store(tile + rowBytes, low1)
  v128.store(tile + rowBytes, high1, 16)
  v128.store(tile + 2 * rowBytes, low2)
  v128.store(tile + 2 * rowBytes, high2, 16)
  v128.store(tile + 3 * rowBytes, low3)
  v128.store(tile + 3 * rowBytes, high3, 16)
}

/** y = xᵀ, for an x whose count of rows is a multiple of 4. */
export function transpose(x: usize, rows: i32, width: i32, y: usize): void {
  const xBytes: usize = width << 2
  const yBytes: usize = rows << 2
  for (let row = 0; row < rows; row += 4) {
    for (let column = 0; column < width; column += 4) {
      const source = x + row * xBytes + (column << 2)
      const a = v128.load(source)
      const b = v128.load(source + xBytes)
      const c = v128.load(source + 2 * xBytes)
      const d = v128.load(source + 3 * xBytes)
      const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5)
      const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7)
      const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5)
      const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7)
      const target = y + column * yBytes + (row << 2)
      v128.store(target, f32x4.shuffle(abLow, cdLow, 0, 1, 4, 5))
      v128.store(target + yBytes, f32x4.shuffle(abLow, cdLow, 2, 3, 6, 7))
      v128.store(target + 2 * yBytes, f32x4.shuffle(abHigh, cdHigh, 0, 1, 4, 5))
      v128.store(target + 3 * yBytes, f32x4.shuffle(abHigh, cdHigh, 2, 3, 6, 7))
    }
  }
}
