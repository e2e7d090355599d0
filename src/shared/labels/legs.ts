/** A run of frames that labels are carried through: from a labelled frame, and towards another if there is an `end`. */
interface Leg {
  from: number
  frames: number[]
  end?: number
}

/**
 * The way outwards from `start` as far as `first` and `last`. Each anchor on the way, or just beyond it, ends one leg
 * and starts the next.
 */
export function legsOf(
  frames: readonly number[],
  { start, first, last }: { start: number; first: number; last: number },
  isAnchor: (frame: number) => boolean,
): Leg[] {
  const legs: Leg[] = []
  for (const way of [frames.filter((frame) => frame > start), frames.filter((frame) => frame < start).reverse()]) {
    let leg: Leg = { from: start, frames: [] }
    legs.push(leg)
    for (const frame of way) {
      if (isAnchor(frame)) leg.end = frame
      if (frame < first || frame > last) break
      if (!isAnchor(frame)) leg.frames.push(frame)
      else {
        leg = { from: frame, frames: [] }
        legs.push(leg)
      }
    }
  }
  return legs.filter(({ frames }) => frames.length)
}
