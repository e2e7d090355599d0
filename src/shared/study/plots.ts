// The kinds of plot that both studies use. Each is one SVG, legend included, drawn in the text colour of its page.
import * as Plot from '@observablehq/plot'
import { sum } from '../numbers'
import { entryName, type Trial } from './study'

const PLOT_WIDTH = 720
const LEGEND_WIDTH = 205
const LEGEND_LINE = 19
const LETTER_WIDTH = 7
const LONGEST_NAME = 28

/** After Okabe and Ito: apart for colour-blind eyes, on white and on dark. */
const COLOURS = ['#2a83c6', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9', '#8c8c8c', '#9467e0']

export interface Line {
  name: string
  colour: number
  dashed?: boolean
  /** Each point's height holds back to the point before, as average precision counts it. */
  stepped?: boolean
  points: [number, number][]
}

const FRAME = {
  width: PLOT_WIDTH,
  height: 340,
  marginTop: 28,
  marginBottom: 42,
  marginLeft: 46,
  marginRight: LEGEND_WIDTH,
  style: { fontSize: '12px' },
}
const ACCURACY = { label: 'Accuracy (%)', labelArrow: false, grid: true, nice: true, tickFormat: '~f' }
const centredLabel = (label: string) => ({ label, labelAnchor: 'center', labelArrow: false }) as const

const strokeOf = ({ colour, dashed }: Omit<Line, 'points'>) => ({
  stroke: COLOURS[colour % COLOURS.length],
  strokeWidth: 2,
  strokeDasharray: dashed ? '5 3' : undefined,
})

const SWATCH: Plot.SymbolImplementation = {
  draw(path: Record<'moveTo' | 'lineTo', (x: number, y: number) => void>) {
    path.moveTo(-10, 0)
    path.lineTo(11, 0)
  },
}

const legend = (entries: Omit<Line, 'points'>[]): Plot.Markish[] =>
  entries.flatMap((entry, place) => {
    const at = { frameAnchor: 'top-right', dy: 8 + place * LEGEND_LINE } as const
    return [
      Plot.dot([entry], { ...at, ...strokeOf(entry), dx: 25, symbol: SWATCH }),
      Plot.text([entry.name], { ...at, dx: 42, textAnchor: 'start', lineAnchor: 'middle' }),
    ]
  })

const marginFor = (names: string[]): number => 16 + LETTER_WIDTH * Math.max(...names.map(({ length }) => length))

export function linesOverK(lines: Line[]): Plot.PlotOptions {
  const ks = [...new Set(lines.flatMap(({ points }) => points.map(([k]) => k)))]
  const marks = lines.flatMap((line) => [
    Plot.line(line.points, strokeOf(line)),
    Plot.dot(line.points, { fill: strokeOf(line).stroke, r: 3.5, symbol: line.dashed ? 'triangle' : 'circle' }),
  ])
  return {
    ...FRAME,
    x: { ...centredLabel('k'), ticks: ks, tickFormat: 'd', inset: 12 },
    y: ACCURACY,
    marks: [...marks, ...legend(lines)],
  }
}

/** Lines in the unit square. */
export const rateCurves = (lines: Line[], x: string, y: string): Plot.PlotOptions => ({
  ...FRAME,
  height: 420,
  marginRight: 310,
  x: { ...centredLabel(x), domain: [0, 1], grid: true },
  y: { ...ACCURACY, label: y, domain: [0, 1] },
  marks: [
    ...lines.map((line) =>
      Plot.line(line.points, { ...strokeOf(line), curve: line.stepped ? 'step-before' : 'linear' }),
    ),
    ...legend(lines),
  ],
})

/** A group of boxes for each k. A trial with no k stands in every group. */
export function boxesOverK(trials: Trial[]): Plot.PlotOptions {
  const labels = [...new Set(trials.map(({ label }) => label))]
  const ks = [...new Set(trials.flatMap(({ k }) => k ?? []))]
  const boxes = (ks.length ? ks : [undefined]).flatMap((k, group) =>
    trials
      .filter((trial) => (trial.k ?? k) === k)
      .map(({ label, box: [low, q1, median, q3, high] = [] }) => {
        const colour = labels.indexOf(label)
        return {
          low,
          q1,
          median,
          q3,
          high,
          colour: COLOURS[colour],
          x: group + (colour + 1) / (labels.length + 1) - 0.5,
        }
      }),
  )
  const half = 0.36 / (labels.length + 1)
  const across = { x1: ({ x }: { x: number }) => x - half, x2: ({ x }: { x: number }) => x + half }
  return {
    ...FRAME,
    x: { ...centredLabel('k'), ticks: [...ks.keys()], tickFormat: (group: number) => ks[group], inset: 6 },
    y: { ...ACCURACY, label: 'Accuracy of a frame (%)' },
    marks: [
      Plot.ruleX(boxes, { x: 'x', y1: 'low', y2: 'high', stroke: 'colour' }),
      Plot.rect(boxes, { ...across, y1: 'q1', y2: 'q3', fill: 'colour' }),
      Plot.ruleY(boxes, { ...across, y: 'median', strokeWidth: 1.5 }),
      ...legend(labels.map((name, colour) => ({ name, colour }))),
    ],
  }
}

/** A row for each trial: a ring for each person, and a bar for all of them together. */
export function spreadByPerson(trials: Trial[]): Plot.PlotOptions {
  const names = trials.map(entryName)
  const people = trials.flatMap((trial) => trial.people.map(({ accuracy }) => ({ name: entryName(trial), accuracy })))
  return {
    ...FRAME,
    height: 56 + 22 * trials.length,
    marginTop: 10,
    marginLeft: marginFor(names),
    marginRight: 56,
    x: { ...ACCURACY, ...centredLabel('Accuracy (%)'), inset: 8 },
    y: { domain: names, label: null, tickSize: 0, grid: true, padding: 0.3 },
    marks: [
      Plot.dot(people, { x: 'accuracy', y: 'name', stroke: COLOURS[0], r: 3.5 }),
      Plot.tickX(trials, { x: 'accuracy', y: entryName, strokeWidth: 2.5 }),
      Plot.text(trials, { y: entryName, text: ({ accuracy }) => accuracy.toFixed(1), frameAnchor: 'right', dx: 42 }),
    ],
  }
}

export function confusionGrid({ confusion }: Trial, classes: string[]): Plot.PlotOptions {
  const names = classes.map((name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name))
  const cells = confusion.flatMap((row, truth) =>
    row.map((count, predicted) => ({ truth, predicted, share: (100 * count) / (sum(row) || 1) })),
  )
  const margin = marginFor(names) + 20
  const side = Math.min(38, (PLOT_WIDTH - margin - 10) / classes.length)
  const axis = (label: string) => ({
    ...centredLabel(label),
    tickSize: 0,
    tickFormat: (place: number) => names[place],
    padding: 0.04,
  })
  const at = { x: 'predicted', y: 'truth' }
  return {
    ...FRAME,
    width: margin + 10 + side * classes.length,
    height: margin + 10 + side * confusion.length,
    marginTop: 10,
    marginRight: 10,
    marginLeft: margin,
    marginBottom: margin,
    x: { ...axis('Prediction'), tickRotate: -90 },
    y: axis('Label'),
    opacity: { type: 'sqrt', domain: [0, 100], range: [0.05, 0.85] },
    marks: [
      Plot.cell(cells, { ...at, fill: COLOURS[0], fillOpacity: 'share' }),
      Plot.text(
        cells.filter(({ share }) => share >= 0.5),
        { ...at, text: ({ share }) => share.toFixed(0), fontSize: Math.min(11, side / 2) },
      ),
    ],
  }
}
