// A scheme is a short recipe: how a point's features are projected, what classifies them, and whether context follows.
import type { Matrix } from 'ml-matrix'
import { covariance } from '../learn/algebra'
import { dla } from '../learn/dla'
import { fitExactSvm } from '../learn/exact-svm'
import { fitForest, fitTree } from '../learn/forest'
import { lda } from '../learn/lda'
import { pca } from '../learn/pca'
import { pickSamples, type Rows, rowRange, type Samples, toMatrix } from '../learn/rows'
import { fitSvm } from '../learn/svm'
import { clamp, range } from '../numbers'
import type { ReportProgress } from '../progress'
import type { Random } from '../random'
import type { Classifier } from './classifier'
import type { SchemeName } from './scheme-names'
import type { Settings } from './settings'
import { bothViews, depthAlone, depthView, firstColumns, joinByCca, positionAlone } from './views'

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
function gammaFor(rows: Rows, kernelWidth: number): number {
  const variance = toMatrix(covariance(rowRange(rows, 0, Math.min(rows.count, SPREAD_SAMPLES)))).trace()
  return 1 / (kernelWidth ** 2 * (variance || 1))
}

const svmOf =
  (leastSteps: (points: number) => number): Scheme['classify'] =>
  (points, { C, kernelWidth, budget }, random, report) => {
    const { count } = points.rows
    const steps = Math.round(clamp((SVM_PASSES * count) / 512, leastSteps(count), 4000))
    const options = { C, gamma: gammaFor(points.rows, kernelWidth), budget, steps }
    return { kind: 'svm', svm: fitSvm(points, options, random, report) }
  }

/** A few passes over a middling sample stop short of the optimum, which costs two points where the SVM has the last word. */
const bySvm = svmOf((points) => clamp(points / 20, 300, 1500))
const byQuickSvm = svmOf(() => 300)

const byExactSvm: Scheme['classify'] = (points, { C, kernelWidth, exactPoints }, random) => {
  const few = pickSamples(points, random.sample(range(points.rows.count), exactPoints))
  return { kind: 'one-against-one', svm: fitExactSvm(few, { C, gamma: gammaFor(few.rows, kernelWidth) }, random) }
}

const byTree: Scheme['classify'] = (points, _, random) => ({ kind: 'trees', trees: [fitTree(points, random)] })

const byForest: Scheme['classify'] = (points, { trees, k }, random, report) => ({
  kind: 'trees',
  trees: fitForest({ ...points, rows: depthView(points.rows) }, { trees, candidates: k }, random, report),
})

const byVariance: Scheme['reduce'] = ({ rows }) => pca(rows).directions

const biview: Scheme = { reduce: dla, join: joinByCca({ weighted: true }), classify: bySvm }

export const SCHEMES: Record<SchemeName, Scheme> = {
  refined: { ...biview, classify: byQuickSvm, refines: true },
  biview,
  paper: { reduce: dla, join: joinByCca({ weighted: false }), classify: bySvm },
  'pca-svm': { reduce: byVariance, join: depthAlone, classify: bySvm },
  'lda-svm': { reduce: lda, join: depthAlone, classify: bySvm },
  'dla-svm': { reduce: dla, join: depthAlone, classify: bySvm },
  'pca-tree': { reduce: byVariance, join: depthAlone, classify: byTree },
  'lda-tree': { reduce: lda, join: depthAlone, classify: byTree },
  'dla-tree': { reduce: dla, join: depthAlone, classify: byTree },
  forest: { classify: byForest },
  '3d-svm': { join: positionAlone, classify: bySvm },
  'cca-svm': { join: joinByCca({ weighted: false }), classify: bySvm },
  'dla-3d-svm': { reduce: dla, join: bothViews, classify: bySvm },
  'exact-svm': { ...biview, classify: byExactSvm },
}

/** The scheme's projection, learnt from points with all their features. */
export function fitProjection({ reduce, join }: Scheme, points: Samples, settings: Settings): Rows | undefined {
  const directions = reduce?.({ ...points, rows: depthView(points.rows) }, settings)
  return join?.(points.rows, directions && firstColumns(directions, settings.k), settings)
}
