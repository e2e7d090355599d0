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

export function examplesIn(frames: readonly PostureFrame[]): { examples: Example[]; lostJoints: number } {
  const tagged = frames.filter((frame) => frame.posture)
  const examples = tagged.filter((frame): frame is Example => frame.pose !== undefined)
  return { examples, lostJoints: tagged.length - examples.length }
}

export const posturesOf = (frames: readonly { posture?: string }[]): string[] =>
  [...new Set(frames.flatMap(({ posture }) => posture ?? []))].sort(new Intl.Collator('en', { numeric: true }).compare)
