// Scores in words, the same in the window and on the command line.
import { counted } from '../counted'
import type { Evaluation } from './evaluation'
import type { ModelRecord } from './model'

export function scoredOnInWords({ on, names }: Pick<NonNullable<ModelRecord['scores']>, 'on' | 'names'>): string {
  const listed = names.map((name) => name || 'no subject given').join(', ')
  return {
    locked: `the locked test set (${listed})`,
    people: `held-out people (${listed})`,
    sessions: `held-out sessions (${listed})`,
    frames: `a held-out stretch of frames (the end of ${listed})`,
    training: 'some of its own training frames, which is optimistic',
  }[on]
}

export function evaluationInWords({ accuracy, meanIoU, frames, parts, modelMadeShare }: Evaluation): string {
  return [
    `${accuracy.toFixed(1)}% of points right and mean IoU ${meanIoU.toFixed(1)}, over ${counted(frames, 'frame')}.`,
    `A model made ${(100 * modelMadeShare).toFixed(0)}% of the labels scored.`,
    ...parts.map(({ name, iou }) => `  ${name.padEnd(16)}${(iou?.toFixed(1) ?? '–').padStart(6)}`),
  ].join('\n')
}
