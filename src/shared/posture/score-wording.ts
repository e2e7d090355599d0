// Scores in plain words.
import { sum } from '../numbers'
import type { PostureScore } from './model'
import { percent } from './wording'

export function protocolInWords({ protocol, names }: PostureScore): string {
  const listed = names.length > 6 ? String(names.length) : names.join(', ')
  return {
    people: `held-out people (${listed})`,
    sessions: `held-out sessions (${listed}); the people may be ones it was taught by`,
    frames: "each posture's last frames; optimistic, as the people are the same",
    folds: '10 folds over frames, as in the paper; optimistic, as neighbouring frames are near copies',
    'trained on': 'sessions that it was trained on; optimistic',
  }[protocol]
}

export const scoreInWords = (score: PostureScore): string =>
  `${score.accuracy.toFixed(1)}% right on ${protocolInWords(score)}`

/** A line for each posture that was scored: how much of it was named right. */
export function posturesRightInWords({ postures, confusion }: PostureScore): string {
  const width = Math.max(...postures.map((name) => name.length))
  return confusion
    .flatMap((row, label) =>
      sum(row) ? `  ${postures[label].padEnd(width)} ${percent(row[label] / sum(row)).padStart(4)} of ${sum(row)}` : [],
    )
    .join('\n')
}
