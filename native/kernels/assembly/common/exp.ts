/** e^x in each lane for x ≤ 0, to about 3 parts in a million. Floored, so that no denormal slows what follows. */
export function exp(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(<f32>Math.LOG2E))
  // Adding 1.5 × 2^23 rounds to a whole number, which then sits in the low bits.
  const rounder = f32x4.splat(12582912)
  const whole = f32x4.add(power, rounder)
  const rest = f32x4.mul(f32x4.sub(power, f32x4.sub(whole, rounder)), f32x4.splat(<f32>Math.LN2))
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(1.0 / 120)), f32x4.splat(1.0 / 24))
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1.0 / 6))
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(0.5))
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1))
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1))
  return i32x4.add(series, i32x4.shl(whole, 23))
}
