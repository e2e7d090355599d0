import { UnstyledButton } from '@mantine/core'
import type { Confusion } from '../../shared/learn/metrics'
import { sum } from '../../shared/numbers'
import classes from './confusion-matrix.module.css'
import { percent } from './words'

interface Props {
  confusion: Confusion
  /** By class. A class with neither samples nor predictions is left out. */
  names: readonly string[]
  /** Makes the cells of mistakes into buttons. */
  onPick?(truth: number, predicted: number): void
}

/** So few have room for large cells under level names. */
const FEW_CLASSES = 4

export function ConfusionMatrix({ confusion, names, onPick }: Props) {
  const all = [...names.keys()]
  const rows = all.filter((truth) => sum(confusion[truth] ?? []) > 0)
  const columns = [
    ...rows,
    ...all.filter((other) => !rows.includes(other) && rows.some((row) => confusion[row][other])),
  ]

  function cell(truth: number, predicted: number) {
    const count = confusion[truth][predicted]
    const share = count / sum(confusion[truth])
    const isRight = truth === predicted
    // Mistakes are mostly small shares, which a root keeps visible.
    const strength = `${100 * (isRight ? share : Math.sqrt(share))}%`
    const colour = `var(--mantine-color-${isRight ? 'indigo-8' : 'red-9'})`
    const words = `${names[truth]} taken for ${names[predicted]}: ${percent(100 * share)} (${count.toLocaleString('en')})`
    const text = share >= 0.005 ? Math.round(100 * share) : count > 0 && '·'
    return (
      <td
        key={predicted}
        title={words}
        style={{ background: `color-mix(in srgb, ${colour} ${strength}, var(--mantine-color-dark-6))` }}
      >
        {onPick && count > 0 && !isRight ? (
          <UnstyledButton aria-label={words} onClick={() => onPick(truth, predicted)}>
            {text}
          </UnstyledButton>
        ) : (
          text
        )}
      </td>
    )
  }

  return (
    <table
      className={classes.matrix}
      data-few={columns.length <= FEW_CLASSES || undefined}
      aria-label="Confusion matrix"
    >
      <caption>Rows are the labels and columns the predictions, in percent of each row.</caption>
      <thead>
        <tr>
          <td />
          {columns.map((predicted) => (
            <th key={predicted} scope="col">
              <span>{names[predicted]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((truth) => (
          <tr key={truth}>
            <th scope="row">{names[truth]}</th>
            {columns.map((predicted) => cell(truth, predicted))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
