/** Metres in camera space: y up, z away from the sensor, +x on the right hand of a person facing it. */
export type Vec3 = readonly [x: number, y: number, z: number]

export const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor]
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]
export const length = (a: Vec3): number => Math.sqrt(dot(a, a))
export const distance = (a: Vec3, b: Vec3): number => length(subtract(a, b))

/** The zero vector stays zero. */
export const normalise = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1))

/** The point `share` of the way from `a` to `b`. */
export const lerp = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, scale(subtract(b, a), share))

/** `a` moved by `amount` times `direction`. */
export const along = (a: Vec3, direction: Vec3, amount: number): Vec3 => [
  a[0] + direction[0] * amount,
  a[1] + direction[1] * amount,
  a[2] + direction[2] * amount,
]

/** `a` turned about a unit `axis`, by the right-hand rule. */
export function rotate(a: Vec3, axis: Vec3, radians: number): Vec3 {
  const cosine = Math.cos(radians)
  return along(along(scale(a, cosine), cross(axis, a), Math.sin(radians)), axis, dot(axis, a) * (1 - cosine))
}

/** The mean of one point or more. */
export function centroid(points: readonly Vec3[]): Vec3 {
  let [x, y, z] = [0, 0, 0]
  for (const point of points) {
    x += point[0]
    y += point[1]
    z += point[2]
  }
  return [x / points.length, y / points.length, z / points.length]
}
