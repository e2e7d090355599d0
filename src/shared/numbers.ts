export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high)

/** 0, 1, … count − 1. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index)

export function sum(values: ArrayLike<number>): number {
  let total = 0
  for (let index = 0; index < values.length; index++) total += values[index]
  return total
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length

/** The value that `share` of the values lie below, interpolated between neighbours. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort()
  const place = share * (sorted.length - 1)
  const below = sorted[Math.floor(place)]
  return below + (sorted[Math.ceil(place)] - below) * (place % 1)
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5)

/** The index of the first largest value. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index
  return best
}
