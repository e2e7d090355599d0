// The inner loop of RIPPER: the one condition on binned features that has the greatest FOIL gain.
// Features go in groups of four. A group's histogram has four i32 lanes a bin, so one pass scans four features.

/** A float's bits, read as an integer, are its log2 to within this. */
const LOG_SLACK: f32 = 0.087

let binCount: i32 = 0
let bestGain: f64 = 0
let bestGap: i32 = 0
let best: i32 = -1

/** Adds the members of `set` that are (or, with `flip` −1, are not) in `positives` to the histograms. */
function tally(cells: usize, groups: i32, set: usize, positives: usize, flip: i32, words: i32, histograms: usize): i32 {
  const groupBytes = binCount << 4
  let count = 0
  for (let word = 0; word < words; word++) {
    let bits = load<i32>(set + (word << 2)) & (load<i32>(positives + (word << 2)) ^ flip)
    for (; bits; bits &= bits - 1, count++) {
      let cell = cells + <usize>(((word << 5) + ctz(bits)) * (groups << 2))
      const end = cell + (groups << 2)
      for (let group = histograms; cell < end; cell += 4, group += groupBytes) {
        const a = group + ((<usize>load<u8>(cell, 0)) << 4)
        const b = group + ((<usize>load<u8>(cell, 1)) << 4)
        const c = group + ((<usize>load<u8>(cell, 2)) << 4)
        const d = group + ((<usize>load<u8>(cell, 3)) << 4)
        store<i32>(a, load<i32>(a, 0) + 1, 0)
        store<i32>(b, load<i32>(b, 4) + 1, 4)
        store<i32>(c, load<i32>(c, 8) + 1, 8)
        store<i32>(d, load<i32>(d, 12) + 1, 12)
      }
    }
  }
  return count
}

/** An upper bound on the gain of keeping `hits` positives among `kept` rows, with no logarithm taken. */
function gainBound(hits: v128, kept: v128, slackLessBase: v128): v128 {
  const one = f32x4.splat(1)
  const p = f32x4.convert_i32x4_s(hits)
  const logRatio = i32x4.sub(f32x4.add(p, one), f32x4.add(f32x4.convert_i32x4_s(kept), one))
  return f32x4.mul(p, f32x4.add(f32x4.convert_i32x4_s(logRatio), slackLessBase))
}

/** Keeps a condition that gains more, or as much with more empty bins beyond it. Its edge goes mid-gap. */
function consider(feature: i32, bin: i32, step: i32, gain: f64, lane: usize): void {
  if (gain < bestGain || gain <= 0) return
  let next = bin + step
  while (<u32>next < <u32>binCount && !load<i32>(lane + (next << 4))) next += step
  const gap = abs(next - bin)
  if (gain === bestGain && gap <= bestGap) return
  bestGain = gain
  bestGap = gap
  best = ((feature * binCount + ((bin + next - 1) >> 1)) << 1) | <i32>(step < 0)
}

function considerLanes(
  lanes: i32,
  group: i32,
  bin: i32,
  step: i32,
  counts: usize,
  base: f64,
  logs: usize,
  negativeBins: usize,
): void {
  for (; lanes; lanes &= lanes - 1) {
    const lane = ctz(lanes)
    const hits = load<i32>(counts + (lane << 2))
    const kept = load<i32>(counts + (lane << 2), 16)
    const gain = <f64>hits * (load<f64>(logs + (hits << 3)) - load<f64>(logs + (kept << 3)) - base)
    inline.always(consider((group << 2) + lane, bin, step, gain, negativeBins + (lane << 2)))
  }
}

/**
 * Returns (feature × bins + edge) × 2 + above, where edge e parts bins ≤ e from the rest; or −1 when nothing gains.
 * `logs[n]` is log2(n + 1). `scratch` holds 32 bytes and then two histograms for each group, which it leaves zeroed.
 */
export function bestCondition(
  cells: usize,
  groups: i32,
  bins: i32,
  set: usize,
  positives: usize,
  words: i32,
  logs: usize,
  scratch: usize,
): i32 {
  binCount = bins
  const groupBytes = bins << 4
  const positiveBins = scratch + 32
  const negativeBins = positiveBins + groups * groupBytes
  const hitCount = tally(cells, groups, set, positives, 0, words, positiveBins)
  const count = hitCount + tally(cells, groups, set, positives, -1, words, negativeBins)
  const base = load<f64>(logs + (hitCount << 3)) - load<f64>(logs + (count << 3))
  const floatUnit = <f32>(1 << 23)
  const slackLessBase = f32x4.splat((LOG_SLACK - <f32>base) * floatUnit)
  const zero = i32x4.splat(0)
  bestGain = 0
  best = -1
  for (let group = 0; group < groups; group++) {
    const positive = positiveBins + group * groupBytes
    const negative = negativeBins + group * groupBytes
    let toBeat = f32x4.splat(<f32>bestGain * floatUnit)
    let hitsBelow = zero
    let keptBelow = zero
    for (let bin = 0; bin < bins; bin++) {
      const hits = v128.load(positive + (bin << 4))
      const hitsAbove = i32x4.sub(i32x4.splat(hitCount), hitsBelow)
      const keptAbove = i32x4.sub(i32x4.splat(count), keptBelow)
      hitsBelow = i32x4.add(hitsBelow, hits)
      keptBelow = i32x4.add(keptBelow, i32x4.add(hits, v128.load(negative + (bin << 4))))
      // The best edge always lies just beyond a bin that holds a positive.
      if (!v128.any_true(hits)) continue
      const occupied = i32x4.gt_s(hits, zero)
      const below = v128.and(occupied, f32x4.ge(gainBound(hitsBelow, keptBelow, slackLessBase), toBeat))
      const above = v128.and(occupied, f32x4.ge(gainBound(hitsAbove, keptAbove, slackLessBase), toBeat))
      if (!v128.any_true(v128.or(below, above))) continue
      v128.store(scratch, hitsBelow)
      v128.store(scratch, keptBelow, 16)
      inline.always(considerLanes(i32x4.bitmask(below), group, bin, 1, scratch, base, logs, negative))
      v128.store(scratch, hitsAbove)
      v128.store(scratch, keptAbove, 16)
      inline.always(considerLanes(i32x4.bitmask(above), group, bin, -1, scratch, base, logs, negative))
      toBeat = f32x4.splat(<f32>bestGain * floatUnit)
    }
  }
  memory.fill(positiveBins, 0, 2 * groups * groupBytes)
  return best
}
