// Rounds f32 matrices to 16-bit whole numbers of a common unit, for the quicker product of products.ts.
import { laneMax } from './common/lanes'

/** 128 products of two such values still fit in 32 bits. */
const LARGEST: f32 = 4095

/** The unit that makes the largest of x's values LARGEST. */
export function unitFor(length: i32, x: usize): f32 {
  let low = f32x4.splat(1e-30)
  let high = low
  for (let at = x; at < x + (length << 2); at += 32) {
    low = f32x4.pmax(low, f32x4.abs(v128.load(at)))
    high = f32x4.pmax(high, f32x4.abs(v128.load(at, 16)))
  }
  return f32x4.extract_lane(laneMax(f32x4.pmax(low, high)), 0) / LARGEST
}

/** Adding 1.5 × 2^23 leaves the nearest whole number in the low 16 bits of each lane. */
function rounded(x: usize, perUnit: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(x), perUnit), f32x4.splat(12582912))
}

/** For the left side of a product: values keep their order. */
export function roundInOrder(length: i32, x: usize, unit: f32, y: usize): void {
  const perUnit = f32x4.splat(1 / unit)
  for (let at = 0; at < length << 1; at += 16) {
    v128.store(
      y + at,
      i16x8.shuffle(rounded(x + 2 * at, perUnit), rounded(x + 2 * at + 16, perUnit), 0, 2, 4, 6, 8, 10, 12, 14),
    )
  }
}

/** For the right side: each two rows are interleaved. */
export function roundInPairs(rows: i32, width: i32, x: usize, unit: f32, y: usize): void {
  const perUnit = f32x4.splat(1 / unit)
  const rowBytes = width << 2
  for (let pair = 0; pair < rows >> 1; pair++) {
    for (let at = 0; at < rowBytes; at += 16) {
      const source = x + 2 * pair * rowBytes + at
      v128.store(
        y + pair * rowBytes + at,
        i16x8.shuffle(rounded(source, perUnit), rounded(source + rowBytes, perUnit), 0, 8, 2, 10, 4, 12, 6, 14),
      )
    }
  }
}
