// A study's results as tables, the same in the window, the report, its CSV files and the terminal.
import { iouOf } from '../learn/metrics'
import { mean } from '../numbers'
import { BOX_SHARES, type Study, type Trial } from './study'

export type Cell = string | number

interface Column {
  title: string
  /** Decimals to show. */
  digits: number
  of(trial: Trial): Cell | undefined
}

function deviation(values: number[]): number | undefined {
  const squares = values.map((value) => (value - mean(values)) ** 2)
  return values.length > 1 ? Math.sqrt((mean(squares) * values.length) / (values.length - 1)) : undefined
}

const personExtreme = (extreme: typeof Math.min) => (trial: Trial) =>
  trial.people.length > 1 ? extreme(...trial.people.map(({ accuracy }) => accuracy)) : undefined

const COLUMNS: Column[] = [
  { title: 'Scheme', digits: 0, of: ({ label }) => label },
  { title: 'k', digits: 0, of: ({ k }) => k },
  { title: 'Accuracy (%)', digits: 1, of: ({ accuracy }) => accuracy },
  { title: 'SD over seeds', digits: 2, of: ({ seeds }) => deviation(seeds) },
  { title: 'Worst person', digits: 1, of: personExtreme(Math.min) },
  { title: 'Best person', digits: 1, of: personExtreme(Math.max) },
  { title: 'Mean IoU', digits: 1, of: ({ meanIoU }) => meanIoU },
  { title: 'AUC', digits: 3, of: ({ ranking }) => ranking?.auc },
  { title: 'AP', digits: 3, of: ({ ranking }) => ranking?.ap },
  { title: 'Training (s)', digits: 2, of: ({ trainSeconds }) => trainSeconds },
  { title: 'Frame (ms)', digits: 2, of: ({ msPerFrame }) => msPerFrame },
]

/** The columns that some trial has a value for. */
const columnsOf = ({ trials }: Study): Column[] =>
  COLUMNS.filter(({ of }) => trials.some((trial) => of(trial) !== undefined))

/** For people to read: the titles, then a row for each trial. */
export function summaryInWords(study: Study): string[][] {
  const columns = columnsOf(study)
  const inWords = (cell: Cell | undefined, digits: number) =>
    typeof cell === 'number' ? cell.toFixed(digits) : (cell ?? '–')
  return [
    columns.map(({ title }) => title),
    ...study.trials.map((trial) => columns.map(({ of, digits }) => inWords(of(trial), digits))),
  ]
}

/** For programs to read, by file name. */
export function tablesOf(study: Study): Record<string, Cell[][]> {
  const { trials, classes, optimistic } = study
  const table = (titles: string[], rowsOf: (trial: Trial) => Cell[][]): Cell[][] => [
    ['Scheme', 'k', ...titles],
    ...trials.flatMap((trial) => rowsOf(trial).map((row) => [trial.label, trial.k ?? '', ...row])),
  ]
  const scores = columnsOf(study).filter(({ title }) => title !== 'Scheme' && title !== 'k')
  const tables = {
    summary: table([...scores.map(({ title }) => title), 'Optimistic split'], (trial) => [
      [...scores.map(({ of }) => of(trial) ?? ''), optimistic ? 'yes' : 'no'],
    ]),
    people: table(['Person', 'Accuracy (%)'], ({ people }) => people.map(({ name, accuracy }) => [name, accuracy])),
    repeats: table(['Repeat', 'Accuracy (%)'], ({ seeds }) =>
      seeds.length > 1 ? seeds.map((accuracy, repeat) => [repeat + 1, accuracy]) : [],
    ),
    iou: table(['Class', 'IoU'], ({ confusion }) => iouOf(confusion).map((iou, label) => [classes[label], iou ?? ''])),
    confusion: table(['Label', 'Prediction', 'Count'], ({ confusion }) =>
      confusion.flatMap((row, truth) => row.map((count, predicted) => [classes[truth], classes[predicted], count])),
    ),
    frames: table(
      BOX_SHARES.map((share) => `Percentile ${100 * share}`),
      ({ box }) => (box ? [box] : []),
    ),
    curves: table(['False positive rate', 'Recall', 'Precision'], ({ ranking }) =>
      (ranking?.curve ?? []).map(({ falsePositiveRate, recall, precision }) => [falsePositiveRate, recall, precision]),
    ),
  }
  return Object.fromEntries(Object.entries(tables).filter(([, rows]) => rows.length > 1))
}

/** With a word on a study that was cut short. */
export const notesOf = ({ notes, trials, planned }: Study): string[] => [
  ...notes,
  ...(trials.length < planned ? [`Unfinished: ${trials.length} of ${planned} results.`] : []),
]
