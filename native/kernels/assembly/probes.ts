// Depth-difference features on the metric grid, where an offset in metres is a fixed step in memory.

function eightProbes(origin: usize, steps: usize): v128 {
  let depths = v128.load16_splat(origin + load<i32>(steps))
  depths = v128.load_lane<i16>(origin + load<i32>(steps, 4), depths, 1)
  depths = v128.load_lane<i16>(origin + load<i32>(steps, 8), depths, 2)
  depths = v128.load_lane<i16>(origin + load<i32>(steps, 12), depths, 3)
  depths = v128.load_lane<i16>(origin + load<i32>(steps, 16), depths, 4)
  depths = v128.load_lane<i16>(origin + load<i32>(steps, 20), depths, 5)
  depths = v128.load_lane<i16>(origin + load<i32>(steps, 24), depths, 6)
  return v128.load_lane<i16>(origin + load<i32>(steps, 28), depths, 7)
}

/**
 * A row of `width` features for each place: depth at step u minus depth at step v, capped and divided by the cap.
 * Steps are in bytes. The first `singles` features (a multiple of 8) have v = 0, and so need one probe.
 */
export function depthDifferences(
  grid: usize,
  places: usize,
  count: i32,
  stepsU: usize,
  stepsV: usize,
  singles: i32,
  width: i32,
  capMm: i32,
  signed: bool,
  rows: usize,
): void {
  const cap = i16x8.splat(<i16>capMm)
  const scale = f32x4.splat(<f32>1 / <f32>capMm)
  for (let index = 0; index < count; index++) {
    const origin = grid + (load<i32>(places + (index << 2)) << 1)
    const own = v128.load16_splat(origin)
    const row = rows + index * (width << 2)
    for (let at = 0; at < width << 2; at += 32) {
      let other = own
      if (at >= singles << 2) other = eightProbes(origin, stepsV + at)
      let difference = i16x8.sub_sat_s(eightProbes(origin, stepsU + at), other)
      difference = i16x8.max_s(i16x8.min_s(difference, cap), i16x8.neg(cap))
      if (!signed) difference = i16x8.abs(difference)
      v128.store(row + at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(difference)), scale))
      v128.store(row + at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(difference)), scale), 16)
    }
  }
}
