import type { Origin } from '../learn/splits'
import type { Pose } from './pose'

/** One body in one frame, as read from a file. `subject` is empty where the file does not say. */
export interface PostureFrame extends Origin {
  frame: number
  body?: string
  /** Absent where the frame has no tag. */
  posture?: string
  /** Absent where a joint is lost. */
  pose?: Pose
}

/** A frame that can be learnt from. */
export interface Example extends PostureFrame {
  posture: string
  pose: Pose
}

/** "Sit" and "sit" are one posture. */
export const postureKey = (name: string): string => name.normalize('NFKC').toLowerCase()

export function countsOf(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return counts
}

/** For each spelling, its posture's name: as among the `known`, or else as most often. */
export function usualSpellings(counts: Map<string, number>, known: readonly string[] = []): Map<string, string> {
  const rarestFirst = [...counts].sort(([, a], [, b]) => a - b).map(([name]) => name)
  const usual = new Map([...rarestFirst, ...known].map((name) => [postureKey(name), name]))
  return new Map(rarestFirst.map((name) => [name, usual.get(postureKey(name)) ?? name]))
}

export function examplesIn(
  frames: readonly PostureFrame[],
  known: readonly string[] = [],
): { examples: Example[]; lostJoints: number } {
  const tagged = frames.flatMap(({ posture }) => posture || [])
  const spellings = usualSpellings(countsOf(tagged), known)
  const examples = frames.flatMap(({ pose, posture = '', ...origin }) => {
    const name = spellings.get(posture)
    return pose && name ? [{ ...origin, pose, posture: name }] : []
  })
  return { examples, lostJoints: tagged.length - examples.length }
}

export const posturesOf = (frames: readonly { posture?: string }[]): string[] =>
  [...new Set(frames.flatMap(({ posture }) => posture ?? []))].sort(new Intl.Collator('en', { numeric: true }).compare)
