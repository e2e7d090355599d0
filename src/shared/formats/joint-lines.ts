// What the public skeleton sets share: lines of numbers parted by spaces.
import { JOINT_NAMES, type JointName, type Joints } from '../body/skeleton'
import { type Pose, poseOf } from '../posture/pose'

export const textLines = (bytes: Uint8Array): string[] =>
  new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .map((line) => line.trim())

/** Every line that is not blank, as exactly `count` numbers. */
export function numberLines(bytes: Uint8Array, count: number): number[][] {
  return textLines(bytes).flatMap((line, index) => {
    if (!line) return []
    const words = line.split(/\s+/)
    if (words.length !== count)
      throw new Error(`line ${index + 1} has ${words.length} values, where ${count} are expected`)
    const stray = words.find((word) => Number.isNaN(Number(word)) && !/^nan$/i.test(word))
    if (stray) throw new Error(`line ${index + 1}: "${stray}" is not a number`)
    return [words.map(Number)]
  })
}

/** From `stride` values a joint, which begin with x, y and z. A lost joint is all zeros. */
export function poseFrom(
  values: number[],
  stride: number,
  order: readonly JointName[] = JOINT_NAMES,
): Pose | undefined {
  const joints: Joints = {}
  order.forEach((name, place) => {
    const [x, y, z] = values.slice(place * stride)
    if (x || y || z) joints[name] = [x, y, z]
  })
  return poseOf(joints)
}
