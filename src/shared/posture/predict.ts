import type { PostureFrame } from './examples'
import type { PostureModel } from './model'
import { Recogniser } from './recogniser'
import { ruleInWords } from './wording'

/** For a frame with a lost joint, `posture`, `rule` and `ruleFrom` are null. */
interface PosturePrediction {
  frame: number
  body?: string
  posture: string | null
  /** The posture's share of the votes, from 0 to 1. */
  votes: number
  unknown: boolean
  rule: string | null
  ruleFrom: 'book' | 'ensemble' | null
}

export function predictPostures(model: PostureModel, frames: readonly PostureFrame[]): PosturePrediction[] {
  const recogniser = new Recogniser(model)
  return frames.map(({ frame, body, pose }) => {
    if (!pose) return { frame, body, posture: null, votes: 0, unknown: false, rule: null, ruleFrom: null }
    const { posture, votes, unknown, reason, reasonFrom } = recogniser.recognise(pose)
    return { frame, body, posture, votes, unknown, rule: ruleInWords(posture, reason), ruleFrom: reasonFrom }
  })
}
