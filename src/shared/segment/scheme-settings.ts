// Which settings a scheme heeds, so that a screen offers no others.
import type { SchemeName } from './scheme-names'
import type { Settings } from './settings'

type Names = (keyof Settings)[]

const SAMPLING: Names = ['points', 'cellSize', 'frames']
const DIFFERENCES: Names = ['offsets', 'smallestOffset', 'largestOffset', 'differences']
const PROJECTED: Names = [...DIFFERENCES, 'reducerPoints']
const REDUCED: Names = [...PROJECTED, 'k']
const DLA: Names = [...REDUCED, 'k1', 'k2', 'beta']
const CCA: Names = ['d1', 'd2']
const SVM: Names = ['C', 'kernelWidth', 'budget']

const HEEDED: Record<SchemeName, Names> = {
  refined: [...DLA, ...CCA, ...SVM, 'steps', 'start'],
  biview: [...DLA, ...CCA, ...SVM],
  paper: [...DLA, ...CCA, ...SVM],
  'pca-svm': [...REDUCED, ...SVM],
  'lda-svm': [...REDUCED, ...SVM],
  'dla-svm': [...DLA, ...SVM],
  'pca-tree': REDUCED,
  'lda-tree': REDUCED,
  'dla-tree': DLA,
  forest: [...DIFFERENCES, 'k', 'trees'],
  '3d-svm': ['reducerPoints', ...SVM],
  'cca-svm': [...PROJECTED, ...CCA, ...SVM],
  'dla-3d-svm': [...DLA, ...SVM],
  'exact-svm': [...DLA, ...CCA, 'C', 'kernelWidth', 'exactPoints'],
}

/** A scheme that this version does not know is taken to heed them all. */
export const heedsSetting = (scheme: string, setting: string): boolean =>
  !Object.hasOwn(HEEDED, scheme) || [...SAMPLING, ...HEEDED[scheme as SchemeName]].some((name) => name === setting)
