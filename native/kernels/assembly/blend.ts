// Carries part scores from the cells of the grid to single points, and a loss at the points back to the cells.
// A point blends the four cells around it, by nearness in the image and in depth, so a hand keeps apart from the chest.
import { exp } from './common/exp'
import { addAt, laneMax, laneSum, multiplyAdd } from './common/lanes'

/** A row of scores is 16 floats, of which the first ten are parts. */
const ROW_SHIFT = 6
/** A cell this far behind or before a point counts a quarter. */
const DEPTH_TOLERANCE_MM: f32 = 60
/** Lets a far corner at the right depth outweigh a near one at the wrong depth. */
const LEAST_WEIGHT: f32 = 0.002

let slots: usize = 0
let side = 0
let cells = 0
let cellSlots: usize = 0
let cellDepths: usize = 0
let scores: usize = 0

/** `slotMap` is side × side cell numbers, −1 where there is none, with an empty border. */
export function useCells(
  slotMap: usize,
  slotsPerRow: i32,
  count: i32,
  slotOfCell: usize,
  depthsMm: usize,
  scoreRows: usize,
): void {
  slots = slotMap
  side = slotsPerRow
  cells = count
  cellSlots = slotOfCell
  cellDepths = depthsMm
  scores = scoreRows
  cornerSlot = -1
}

// The four cells around the latest point. Neighbouring points mostly share them.
const CORNER_ROWS = memory.data(16, 16)
const CORNER_DEPTHS = memory.data(16, 16)
const CORNER_PRESENT = memory.data(16, 16)
let cornerSlot = -1

function nearestCell(slot: i32): i32 {
  let nearest = 0
  let least = i32.MAX_VALUE
  for (let cell = 0; cell < cells; cell++) {
    const other = load<i32>(cellSlots + (cell << 2))
    const across = (other % side) - (slot % side)
    const down = other / side - slot / side
    if (across * across + down * down >= least) continue
    least = across * across + down * down
    nearest = cell
  }
  return nearest
}

function findCorners(slot: i32): void {
  cornerSlot = slot
  const upper = slots + (slot << 2)
  let corners = v128.load_lane<i64>(upper + (side << 2), v128.load64_zero(upper), 1)
  let present = i32x4.ge_s(corners, i32x4.splat(0))
  if (!v128.any_true(present)) {
    corners = i32x4.splat(nearestCell(slot))
    present = i32x4.splat(-1)
  }
  // An absent corner borrows a present one's row, at no weight.
  const pairs = i32x4.max_s(corners, i32x4.shuffle(corners, corners, 2, 3, 0, 1))
  corners = v128.bitselect(corners, i32x4.max_s(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), present)
  v128.store(CORNER_PRESENT, present)
  v128.store(CORNER_ROWS, corners)
  for (let at: usize = 0; at < 16; at += 4) {
    const cell = load<i32>(CORNER_ROWS + at)
    store<f32>(CORNER_DEPTHS + at, load<f32>(cellDepths + (cell << 2)))
    store<i32>(CORNER_ROWS + at, cell << ROW_SHIFT)
  }
}

const WEIGHTS = memory.data(16, 16)
const CHANCES = memory.data(48, 16)

function blended(at: usize): v128 {
  let sum = f32x4.mul(v128.load32_splat(WEIGHTS), v128.load(at + load<usize>(CORNER_ROWS)))
  sum = multiplyAdd(sum, v128.load32_splat(WEIGHTS, 4), v128.load(at + load<usize>(CORNER_ROWS, 4)))
  sum = multiplyAdd(sum, v128.load32_splat(WEIGHTS, 8), v128.load(at + load<usize>(CORNER_ROWS, 8)))
  return multiplyAdd(sum, v128.load32_splat(WEIGHTS, 12), v128.load(at + load<usize>(CORNER_ROWS, 12)))
}

/** Fills WEIGHTS, and CHANCES with the softmax of the blend, for a point at (x, y) in slots. Returns the best lane. */
function blendAt(x: f32, y: f32, depthMm: f32): i32 {
  const column = <i32>x
  const row = <i32>y
  if (row * side + column !== cornerSlot) findCorners(row * side + column)
  const across = f32x4.abs(f32x4.sub(f32x4.splat(x - <f32>column), f32x4(1, 0, 1, 0)))
  const down = f32x4.abs(f32x4.sub(f32x4.splat(y - <f32>row), f32x4(1, 1, 0, 0)))
  const gap = f32x4.mul(f32x4.sub(v128.load(CORNER_DEPTHS), f32x4.splat(depthMm)), f32x4.splat(1 / DEPTH_TOLERANCE_MM))
  const falloff = multiplyAdd(f32x4.splat(1), gap, gap)
  const nearness = v128.and(multiplyAdd(f32x4.splat(LEAST_WEIGHT), across, down), v128.load(CORNER_PRESENT))
  const weights = f32x4.div(nearness, f32x4.mul(falloff, falloff))
  v128.store(WEIGHTS, f32x4.div(weights, laneSum(weights)))
  return softmax(blended(scores), blended(scores + 16), blended(scores + 32))
}

function softmax(first: v128, second: v128, rest: v128): i32 {
  const third = f32x4.add(rest, f32x4(0, 0, -1e9, -1e9))
  const best = laneMax(f32x4.pmax(f32x4.pmax(first, second), third))
  const a = exp(f32x4.sub(first, best))
  const b = exp(f32x4.sub(second, best))
  const c = exp(f32x4.sub(third, best))
  const share = f32x4.div(f32x4.splat(1), laneSum(f32x4.add(f32x4.add(a, b), c)))
  v128.store(CHANCES, f32x4.mul(a, share))
  v128.store(CHANCES, f32x4.mul(b, share), 16)
  v128.store(CHANCES, f32x4.mul(c, share), 32)
  const isBest = i32x4.bitmask(f32x4.eq(first, best)) | (i32x4.bitmask(f32x4.eq(second, best)) << 4)
  return ctz(isBest | (i32x4.bitmask(f32x4.eq(third, best)) << 8) | (1 << 9))
}

export function scoresToChances(rows: usize, count: i32, chances: usize): void {
  for (let index = 0; index < count; index++) {
    const row = rows + (index << ROW_SHIFT)
    softmax(v128.load(row), v128.load(row, 16), v128.load(row, 32))
    const target = chances + (index << ROW_SHIFT)
    v128.store(target, v128.load(CHANCES))
    v128.store(target, v128.load(CHANCES, 16), 16)
    v128.store(target, v128.load(CHANCES, 32), 32)
  }
}

/** Of 255. A blend of cells that are all this sure of one part is as sure of it, so it need not be worked out. */
const CERTAIN = 254

/** By cell: its part if it is certain, else 0. */
let certainParts: usize = 0

/** After `useCells` and before `labelRow`. `parts` is room for a byte a cell. */
export function findCertainCells(parts: usize): void {
  certainParts = parts
  for (let cell = 0; cell < cells; cell++) {
    const row = scores + (cell << ROW_SHIFT)
    const lane = softmax(v128.load(row), v128.load(row, 16), v128.load(row, 32))
    store<u8>(parts + cell, load<f32>(CHANCES + (lane << 2)) * 255 >= <f32>CERTAIN ? lane + 1 : 0)
  }
}

/** The part that every cell around `slot` is certain of, or 0. */
function certainPartAt(slot: i32): i32 {
  if (slot !== cornerSlot) findCorners(slot)
  const part = <i32>load<u8>(certainParts + (load<usize>(CORNER_ROWS) >> ROW_SHIFT))
  for (let at: usize = 4; at < 16; at += 4) {
    if (load<u8>(certainParts + (load<usize>(CORNER_ROWS + at) >> ROW_SHIFT)) !== part) return 0
  }
  return part
}

/** Pixels this close in depth lie on one surface, and may share an answer. */
const SAME_SURFACE_MM = 25

function eightLevel(depths: usize, above: usize): v128 {
  const gap = i16x8.sub(
    i16x8.max_u(v128.load(depths), v128.load(above)),
    i16x8.min_u(v128.load(depths), v128.load(above)),
  )
  return i16x8.le_u(gap, i16x8.splat(<i16>SAME_SURFACE_MM))
}

/** Gives 16 pixels the answers of those `stride` before them, where both are the person's and level. */
function copyFromAbove(depths: usize, mask: usize, id: i32, stride: i32, labels: usize, confidence: usize): v128 {
  const own = v128.and(
    i8x16.eq(v128.load(mask), i8x16.splat(<i8>id)),
    i8x16.eq(v128.load(mask - stride), i8x16.splat(<i8>id)),
  )
  const above = depths - 2 * stride
  const copied = v128.and(own, i8x16.narrow_i16x8_s(eightLevel(depths, above), eightLevel(depths + 16, above + 16)))
  v128.store(labels, v128.bitselect(v128.load(labels - stride), v128.load(labels), copied))
  v128.store(confidence, v128.bitselect(v128.load(confidence - stride), v128.load(confidence), copied))
  return copied
}

/**
 * Labels the pixels of one image row whose mask is `id`; pixel i lies at slot (x + i·step, y). So that cost hardly grows
 * with resolution, one answer serves up to `run` level pixels, and given a `stride` the row above serves this one.
 */
export function labelRow(
  pixels: i32,
  depths: usize,
  mask: usize,
  id: i32,
  centreMm: i32,
  x: f32,
  step: f32,
  y: f32,
  run: i32,
  stride: i32,
  labels: usize,
  confidence: usize,
): void {
  const last = <f32>side - 1.001
  const clampedY = min(max(y, 0), last)
  let until = 0
  let answeredMm = 0
  let part = 0
  let certainty = 0
  for (let first = 0; first < pixels; first += 16) {
    let open =
      i8x16.bitmask(i8x16.eq(v128.load(mask + first), i8x16.splat(<i8>id))) & ((1 << min(16, pixels - first)) - 1)
    if (open && stride && first + 16 <= pixels) {
      open &= ~i8x16.bitmask(
        copyFromAbove(depths + 2 * first, mask + first, id, stride, labels + first, confidence + first),
      )
    }
    for (; open; open &= open - 1) {
      const pixel = first + ctz(open)
      const depthMm = <i32>load<u16>(depths + (pixel << 1))
      if (pixel >= until || abs(depthMm - answeredMm) > SAME_SURFACE_MM) {
        const middle = min(max(x + step * (<f32>pixel + <f32>(run - 1) / 2), 0), last)
        part = certainPartAt(<i32>clampedY * side + <i32>middle)
        certainty = CERTAIN
        if (!part) {
          part = 1 + blendAt(middle, clampedY, <f32>(depthMm - centreMm))
          certainty = <i32>(load<f32>(CHANCES + ((part - 1) << 2)) * 255 + 0.5)
        }
        answeredMm = depthMm
        until = pixel + run
      }
      store<u8>(labels + pixel, part)
      store<u8>(confidence + pixel, certainty)
    }
  }
}

/** Adds `weight` times the gradient of the cross-entropy at each place of the grid to the cells' rows in `slopes`. */
export function addLossSlopes(
  places: usize,
  count: i32,
  grid: usize,
  gridLabels: usize,
  gridSide: i32,
  slotsPerPoint: f32,
  firstSlot: f32,
  weight: f32,
  slopes: usize,
): void {
  for (let index = 0; index < count; index++) {
    const place = load<i32>(places + (index << 2))
    const x = firstSlot + <f32>(place % gridSide) * slotsPerPoint
    const y = firstSlot + <f32>(place / gridSide) * slotsPerPoint
    blendAt(x, y, <f32>load<i16>(grid + (place << 1)))
    const truth = i32x4.splat(<i32>load<u8>(gridLabels + place) - 1)
    for (let at: usize = 0; at < 48; at += 16) {
      const isTruth = i32x4.eq(truth, i32x4.add(i32x4(0, 1, 2, 3), i32x4.splat(<i32>(at >> 2))))
      const slope = f32x4.mul(
        f32x4.sub(v128.load(CHANCES + at), v128.and(isTruth, f32x4.splat(1))),
        f32x4.splat(weight),
      )
      for (let corner: usize = 0; corner < 16; corner += 4) {
        addAt(slopes + at + load<usize>(CORNER_ROWS + corner), f32x4.mul(slope, v128.load32_splat(WEIGHTS + corner)))
      }
    }
  }
}
