// Which plots a study gets, from the trials that it has so far.
import * as Plot from '@observablehq/plot'
import type { OperatingPoint } from '../learn/ranking'
import { boxesOverK, confusionGrid, type Line, linesOverK, rateCurves, spreadByPerson } from './plots'
import { JOINING_SCHEMES, REDUCER_SCHEMES } from './segmentation-plan'
import { bestOf, entryName, type Study, type Trial } from './study'

export interface Figure {
  /** Fit for a file. */
  name: string
  title: string
  caption: string
  plot: Plot.PlotOptions
}

/** The schemes whose curves and confusions the posture paper shows, and their nearest kin. */
const CURVE_SCHEMES = ['robust', 'paper', 'ripper', 'svm-tuned', 'knn-tuned', 'tree', 'forest', 'bayes']
const CONFUSION_SCHEMES = ['robust', 'paper', 'svm']

export function drawFigure({ plot, title }: Figure, page: Document): Element {
  const svg = Plot.plot({ ...plot, ariaLabel: title, document: page })
  // To a screen reader it is one picture, whose numbers are in the table.
  svg.setAttribute('role', 'img')
  for (const mark of svg.querySelectorAll('g[aria-label]')) mark.removeAttribute('aria-label')
  return svg
}

export function figuresOf(study: Study): Figure[] {
  const figures = study.kind === 'segmentation' ? segmentationFigures(study) : postureFigures(study)
  const warning = study.optimistic ? ' The split is optimistic.' : ''
  return figures.map((figure) => ({ ...figure, caption: figure.caption + warning }))
}

const among = (trials: Trial[], schemes: readonly string[]): Trial[] =>
  schemes.flatMap((name) => trials.filter(({ scheme }) => scheme === name))

function segmentationFigures({ trials, classes }: Study): Figure[] {
  const lines = REDUCER_SCHEMES.flatMap((scheme, place): Line[] => {
    const own = among(trials, [scheme])
    const style = { colour: scheme === 'forest' ? 3 : place % 3, dashed: !scheme.endsWith('svm') }
    return own.length ? [{ ...style, name: own[0].label, points: own.map(({ k = 0, accuracy }) => [k, accuracy]) }] : []
  })
  const joined = among(trials, JOINING_SCHEMES)
  const atLargestK = trials.filter(({ scheme }, place) => trials[place + 1]?.scheme !== scheme)
  return [
    lines.length > 0 && {
      name: 'reducers',
      title: 'Reducers and classifiers',
      caption:
        'Points right against k, the dimensions kept. LDA has nine at most. For the forest, k is the features tried at a split.',
      plot: linesOverK(lines),
    },
    joined.length > 0 && {
      name: 'views',
      title: 'Ways of joining the two views',
      caption:
        'Boxes span the middle half of the scored frames, and whiskers 5% to 95%. 3D+SVM and CCA+SVM do not depend on k.',
      plot: boxesOverK(joined),
    },
    spreadFigure(atLargestK),
    confusionFigure(bestOf(trials), classes),
  ].filter((figure) => figure !== false)
}

function postureFigures({ trials, classes }: Study): Figure[] {
  const [plotted, confused] = [among(trials, CURVE_SCHEMES), among(trials, CONFUSION_SCHEMES)]
  const curves = (area: 'auc' | 'ap', pointOf: (point: OperatingPoint) => [number, number]): Line[] =>
    (plotted.length ? plotted : trials).map(({ label, ranking }, colour) => ({
      name: `${label}: ${area.toUpperCase()} ${ranking?.[area].toFixed(3)}`,
      colour,
      points: ranking?.curve.map(pointOf) ?? [],
    }))
  const caption = 'Micro-averaged over postures.'
  const roc = curves('auc', ({ falsePositiveRate, recall }) => [falsePositiveRate, recall])
  const precisionRecall = curves('ap', ({ recall, precision }) => [recall, precision]).map((line) => ({
    ...line,
    stepped: true,
  }))
  return [
    spreadFigure(trials),
    { name: 'roc', title: 'ROC curves', caption, plot: rateCurves(roc, 'False positive rate', 'True positive rate') },
    {
      name: 'precision-recall',
      title: 'Precision and recall',
      caption,
      plot: rateCurves(precisionRecall, 'Recall', 'Precision'),
    },
    ...(confused.length ? confused : [bestOf(trials)]).map((trial) => confusionFigure(trial, classes)),
  ]
}

const spreadFigure = (trials: Trial[]): Figure => ({
  name: 'people',
  title: 'Accuracy by person',
  caption: 'A ring for each person scored, and a bar for all together.',
  plot: spreadByPerson(trials),
})

const confusionFigure = (trial: Trial, classes: string[]): Figure => ({
  name: `confusion-${trial.scheme}`,
  title: `Confusion of ${entryName(trial)}`,
  caption: 'In percent of each row.',
  plot: confusionGrid(trial, classes),
})
