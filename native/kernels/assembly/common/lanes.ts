/** The sum of the four lanes, in every lane. */
export function laneSum(x: v128): v128 {
  const pairs = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1))
  return f32x4.add(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2))
}

/** The largest of the four lanes, in every lane. */
export function laneMax(x: v128): v128 {
  const pairs = f32x4.pmax(x, f32x4.shuffle(x, x, 2, 3, 0, 1))
  return f32x4.pmax(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2))
}

export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b))
}

export function addAt(address: usize, x: v128): void {
  v128.store(address, f32x4.add(v128.load(address), x))
}
