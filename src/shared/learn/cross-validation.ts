import { argmax, sum } from '../numbers'
import { type Predict, winners } from './classes'
import { pickSamples, type Samples } from './rows'
import type { Fold } from './splits'

/** The choice whose models get most samples right over the folds; the first of equals. */
export function bestChoice<Choice>(
  choices: readonly Choice[],
  fit: (samples: Samples, choice: Choice) => Predict,
  samples: Samples,
  folds: readonly Fold[],
): Choice {
  const parts = folds.map(({ train, test }) => [pickSamples(samples, train), pickSamples(samples, test)])
  const rightCount = (choice: Choice, [train, test]: Samples[]) =>
    winners(fit(train, choice)(test.rows)).filter((label, row) => label === test.classes[row]).length
  return choices[argmax(choices.map((choice) => sum(parts.map((part) => rightCount(choice, part)))))]
}
