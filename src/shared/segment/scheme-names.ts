// What a screen or the command line needs to know of the schemes, without the code that trains them.
import { parseFields } from '../formats/versioned'
import { type Settings, settingsSchema } from './settings'

interface SchemeFacts {
  /** Its name in tables and plots. */
  label: string
  summary: string
  /** Where the scheme's defaults differ from the usual ones. */
  defaults?: Partial<Settings>
}

const MAIN_FACTS = {
  refined: {
    label: 'Refined',
    summary: 'DLA+CCA+SVM, then a network that sees the whole body; the most accurate',
    defaults: { cellSize: 4, kernelWidth: 1.1, reducerPoints: 3000, points: 60_000 },
  },
  biview: { label: 'DLA+CCA+SVM (biview)', summary: 'DLA+CCA+SVM, keeping every direction' },
  paper: {
    label: 'DLA+CCA+SVM (paper)',
    summary: 'DLA+CCA+SVM in the three dimensions of the paper',
    defaults: { d1: 1, d2: 2, kernelWidth: 0.7, differences: 'absolute', smallestOffset: 0.12, largestOffset: 0.8 },
  },
} satisfies Record<string, SchemeFacts>

const TREE_DEFAULTS = { points: 100_000 }

const STUDY_FACTS = {
  'pca-svm': { label: 'PCA+SVM', summary: 'An SVM on the k widest directions of the depth differences' },
  'lda-svm': { label: 'LDA+SVM', summary: "An SVM on Fisher's discriminants, nine at most" },
  'dla-svm': { label: 'DLA+SVM', summary: 'An SVM on k directions from DLA, with no position' },
  'pca-tree': { label: 'PCA+tree', summary: 'A decision tree after PCA', defaults: TREE_DEFAULTS },
  'lda-tree': { label: 'LDA+tree', summary: 'A decision tree after LDA', defaults: TREE_DEFAULTS },
  'dla-tree': { label: 'DLA+tree', summary: 'A decision tree after DLA', defaults: TREE_DEFAULTS },
  forest: {
    label: 'Random forest',
    summary: 'Trees on the raw depth differences, with k candidates a split',
    defaults: { points: 50_000 },
  },
  '3d-svm': { label: '3D+SVM', summary: 'An SVM on the position alone' },
  'cca-svm': { label: 'CCA+SVM', summary: 'CCA of the raw depth differences with the position', defaults: { d1: 3 } },
  'dla-3d-svm': { label: 'DLA+3D+SVM', summary: "An SVM on DLA's directions beside the position" },
  'exact-svm': {
    label: 'Biview, exact SVM',
    summary: "Biview's projection, then ml-svm one against one on a small sample",
    defaults: { points: 20_000 },
  },
} satisfies Record<string, SchemeFacts>

export const SCHEME_FACTS = { ...MAIN_FACTS, ...STUDY_FACTS }

export type SchemeName = keyof typeof SCHEME_FACTS

export const SCHEME_NAMES = Object.keys(SCHEME_FACTS) as [SchemeName, ...SchemeName[]]

/** The schemes to choose from for everyday work. */
export const MAIN_SCHEMES = Object.keys(MAIN_FACTS) as SchemeName[]

/** The baselines that the study compares them with. */
export const STUDY_SCHEMES = Object.keys(STUDY_FACTS) as SchemeName[]

export const DEFAULT_SCHEME: SchemeName = 'refined'

/** Every setting: as chosen, else the scheme's default. */
export function settingsFor(scheme: SchemeName, chosen: Partial<Settings> = {}): Settings {
  const facts: SchemeFacts = SCHEME_FACTS[scheme]
  return parseFields(settingsSchema, { ...facts.defaults, ...chosen })
}
