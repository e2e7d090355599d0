import { argmax } from '../numbers'
import type { Answer } from './recogniser'

/** Votes fade to about a third in this time. */
const MEMORY_SECONDS = 0.25
/** A rival takes over only when it leads by this share, so that near ties do not flicker. */
const LEAD = 0.1

/** Smooths one person's answers over time. */
export class Steadier {
  private state?: { seconds: number; shares: Float64Array; unknown: number; shown: Answer }

  /** The latest answer that named the steady posture, with its smoothed share of the votes. */
  next(answer: Answer, seconds: number): Answer {
    const last = this.state ?? { seconds, shares: answer.shares, unknown: Number(answer.unknown), shown: answer }
    const kept = Math.exp(-Math.abs(seconds - last.seconds) / MEMORY_SECONDS)
    const blend = (before: number, now: number) => kept * before + (1 - kept) * now
    const shares = answer.shares.map((share, label) => blend(last.shares[label], share))
    const unknown = blend(last.unknown, Number(answer.unknown))

    const [held, named] = [argmax(last.shown.shares), argmax(answer.shares)]
    const current = named === held || shares[named] > shares[held] + LEAD ? answer : last.shown
    const shown = {
      ...current,
      votes: shares[argmax(current.shares)],
      unknown: unknown > 0.5 + (last.shown.unknown ? -LEAD : LEAD),
    }
    this.state = { seconds, shares, unknown, shown }
    return shown
  }
}
