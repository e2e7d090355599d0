// Element-wise steps on row-major f32 matrices. Every length and width is a multiple of 4.
import { exp } from './common/exp'
import { addAt, laneSum, multiplyAdd } from './common/lanes'

/** y = a·x + b·y */
export function combine(length: i32, a: f32, x: usize, b: f32, y: usize): void {
  for (let at: usize = 0; at < <usize>(length << 2); at += 16) {
    const kept = f32x4.mul(f32x4.splat(b), v128.load(y + at))
    v128.store(y + at, multiplyAdd(kept, f32x4.splat(a), v128.load(x + at)))
  }
}

/** y *= x */
export function scaleBy(length: i32, x: usize, y: usize): void {
  for (let at: usize = 0; at < <usize>(length << 2); at += 16) {
    v128.store(y + at, f32x4.mul(v128.load(x + at), v128.load(y + at)))
  }
}

/** y = 0 wherever gate ≤ 0: a rectifier when the gate is y itself, and its derivative when not. */
export function gate(length: i32, gate: usize, y: usize): void {
  for (let at: usize = 0; at < <usize>(length << 2); at += 16) {
    v128.store(y + at, v128.and(v128.load(y + at), f32x4.gt(v128.load(gate + at), f32x4.splat(0))))
  }
}

/** Every row of y = row */
export function repeatRow(row: usize, y: usize, rows: i32, width: i32): void {
  const rowBytes: usize = width << 2
  for (let target = y; target < y + rows * rowBytes; target += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) v128.store(target + at, v128.load(row + at))
  }
}

/** sums += every row of x */
export function addColumnSums(x: usize, rows: i32, width: i32, sums: usize): void {
  const rowBytes: usize = width << 2
  for (let source = x; source < x + rows * rowBytes; source += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) addAt(sums + at, v128.load(source + at))
  }
}

/** norms[i] = the squared length of row i of x */
export function squaredNorms(x: usize, rows: i32, width: i32, norms: usize): void {
  const rowBytes: usize = width << 2
  for (let row = 0; row < rows; row++) {
    let sum = f32x4.splat(0)
    for (let at = x + row * rowBytes; at < x + (row + 1) * rowBytes; at += 16) {
      sum = multiplyAdd(sum, v128.load(at), v128.load(at))
    }
    store<f32>(norms + (row << 2), f32x4.extract_lane(laneSum(sum), 0))
  }
}

/** Turns the dot products a·b in y into |a − b|², given the squared lengths of each a and each b. */
export function dotsToDistances(y: usize, rows: i32, width: i32, rowNorms: usize, columnNorms: usize): void {
  const rowBytes: usize = width << 2
  for (let row = 0; row < rows; row++) {
    const rowNorm = v128.load32_splat(rowNorms + (row << 2))
    const target = y + row * rowBytes
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const norms = f32x4.add(rowNorm, v128.load(columnNorms + at))
      v128.store(target + at, multiplyAdd(norms, v128.load(target + at), f32x4.splat(-2)))
    }
  }
}

/** y = e^(−gamma·y) */
export function decay(length: i32, gamma: f32, y: usize): void {
  for (let at = y; at < y + (length << 2); at += 16) v128.store(at, exp(f32x4.mul(v128.load(at), f32x4.splat(-gamma))))
}

/** One step of Adam (Kingma and Ba, 2015). The caller folds the correction of the start into `rate`. */
export function adam(
  length: i32,
  gradient: usize,
  means: usize,
  squares: usize,
  weights: usize,
  rate: f32,
  meanDecay: f32,
  squareDecay: f32,
): void {
  for (let at: usize = 0; at < <usize>(length << 2); at += 16) {
    const slope = v128.load(gradient + at)
    const squaredSlope = f32x4.mul(slope, slope)
    const mean = multiplyAdd(slope, f32x4.splat(meanDecay), f32x4.sub(v128.load(means + at), slope))
    const square = multiplyAdd(squaredSlope, f32x4.splat(squareDecay), f32x4.sub(v128.load(squares + at), squaredSlope))
    v128.store(means + at, mean)
    v128.store(squares + at, square)
    const spread = f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-10))
    addAt(weights + at, f32x4.div(f32x4.mul(mean, f32x4.splat(-rate)), spread))
  }
}
