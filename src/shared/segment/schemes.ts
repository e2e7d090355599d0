// A scheme is a short recipe: how a point's features are projected, what classifies them, and whether context follows.
import type { Matrix } from 'ml-matrix'
import { covariance } from '../learn/algebra'
import { dla } from '../learn/dla'
import { type Rows, rowRange, type Samples, toMatrix } from '../learn/rows'
import { fitSvm } from '../learn/svm'
import { clamp } from '../numbers'
import type { ReportProgress } from '../progress'
import type { Random } from '../random'
import type { Classifier } from './classifier'
import type { SchemeName } from './scheme-names'
import type { Settings } from './settings'
import { depthView, firstColumns, joinByCca } from './views'

export interface Scheme {
  /** Orders directions of the depth view, the best first. */
  reduce?(depth: Samples, settings: Settings): Matrix
  /** The projection of whole feature rows, given the first k directions. */
  join?(features: Rows, reduction: Matrix | undefined, settings: Settings): Rows
  classify(points: Samples, settings: Settings, random: Random, report: ReportProgress): Classifier
  refines?: boolean
}

const SVM_PASSES = 3.5
const SPREAD_SAMPLES = 5000

/** γ for a kernel whose width is a share of the points' spread. */
export function gammaFor(rows: Rows, kernelWidth: number): number {
  const variance = toMatrix(covariance(rowRange(rows, 0, Math.min(rows.count, SPREAD_SAMPLES)))).trace()
  return 1 / (kernelWidth ** 2 * (variance || 1))
}

const bySvm: Scheme['classify'] = (points, { C, kernelWidth, budget }, random, report) => {
  const steps = clamp(Math.round((SVM_PASSES * points.rows.count) / 512), 300, 4000)
  return {
    kind: 'svm',
    svm: fitSvm(points, { C, gamma: gammaFor(points.rows, kernelWidth), budget, steps }, random, report),
  }
}

const biview: Scheme = { reduce: dla, join: joinByCca({ weighted: true }), classify: bySvm }

export const SCHEMES: Record<SchemeName, Scheme> = {
  refined: { ...biview, refines: true },
  biview,
  paper: { reduce: dla, join: joinByCca({ weighted: false }), classify: bySvm },
}

/** The scheme's projection, learnt from points with all their features. */
export function fitProjection({ reduce, join }: Scheme, points: Samples, settings: Settings): Rows | undefined {
  const directions = reduce?.({ ...points, rows: depthView(points.rows) }, settings)
  return join?.(points.rows, directions && firstColumns(directions, settings.k), settings)
}
