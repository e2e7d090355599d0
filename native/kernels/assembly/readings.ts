// Every reading of a depth image as one person.
import { laneSum } from './common/lanes'

/**
 * Writes 1 to `mask` at each reading and 0 elsewhere. `totals` gets eight doubles: the count, the sums of z, u·z and
 * v·z, and the left, top, right and bottom of the readings, with the far ends excluded.
 */
export function markReadings(depth: usize, mask: usize, width: i32, height: i32, totals: usize): void {
  let count = 0
  let sumZ: f64 = 0
  let sumUZ: f64 = 0
  let sumVZ: f64 = 0
  let left = width
  let top = height
  let right = 0
  let bottom = 0
  const lanes = i16x8(0, 1, 2, 3, 4, 5, 6, 7)
  for (let v = 0; v < height; v++) {
    let rowZ = i32x4.splat(0)
    let rowUZ = f32x4.splat(0)
    for (let u = 0; u < width; u += 8) {
      const pixel = <usize>(v * width + u)
      const columns = i16x8.add(lanes, i16x8.splat(<i16>u))
      // A row's last step reads on into the next row, and writes what that row then writes again.
      const z = v128.and(v128.load(depth + 2 * pixel), i16x8.lt_s(columns, i16x8.splat(<i16>width)))
      const seen = i16x8.ne(z, i16x8.splat(0))
      v128.store64_lane(mask + pixel, i8x16.neg(i8x16.narrow_i16x8_s(seen, seen)), 0)
      const bits = i16x8.bitmask(seen)
      if (!bits) continue
      count += popcnt(bits)
      left = min(left, u + ctz(bits))
      right = max(right, u + 32 - clz(bits))
      top = min(top, v)
      bottom = v + 1
      rowZ = i32x4.add(rowZ, i32x4.extadd_pairwise_i16x8_u(z))
      const products = i32x4.add(i32x4.extmul_low_i16x8_u(z, columns), i32x4.extmul_high_i16x8_u(z, columns))
      rowUZ = f32x4.add(rowUZ, f32x4.convert_i32x4_s(products))
    }
    const z = <f64>f32x4.extract_lane(laneSum(f32x4.convert_i32x4_s(rowZ)), 0)
    sumZ += z
    sumVZ += v * z
    sumUZ += f32x4.extract_lane(laneSum(rowUZ), 0)
  }
  store<f64>(totals, count)
  store<f64>(totals, sumZ, 8)
  store<f64>(totals, sumUZ, 16)
  store<f64>(totals, sumVZ, 24)
  store<f64>(totals, left, 32)
  store<f64>(totals, top, 40)
  store<f64>(totals, right, 48)
  store<f64>(totals, bottom, 56)
}
