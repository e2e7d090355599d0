// What a screen or the command line needs to know of the schemes, without the code that trains them.
import { parseFields } from '../formats/versioned'
import { type Settings, settingsSchema } from './settings'

interface SchemeFacts {
  summary: string
  /** Where the scheme's defaults differ from the usual ones. */
  defaults?: Partial<Settings>
}

export const SCHEME_FACTS = {
  refined: {
    summary: 'DLA+CCA+SVM, then a network that sees the whole body; the most accurate',
    defaults: { cellSize: 4, reducerPoints: 3000, points: 60_000 },
  },
  biview: { summary: 'DLA+CCA+SVM, keeping every direction' },
  paper: { summary: 'DLA+CCA+SVM in the three dimensions of the paper', defaults: { d1: 1, d2: 2, kernelWidth: 0.7 } },
} satisfies Record<string, SchemeFacts>

export type SchemeName = keyof typeof SCHEME_FACTS

export const SCHEME_NAMES = Object.keys(SCHEME_FACTS) as [SchemeName, ...SchemeName[]]

export const DEFAULT_SCHEME: SchemeName = 'refined'

/** Every setting: as chosen, else the scheme's default. */
export function settingsFor(scheme: SchemeName, chosen: Partial<Settings> = {}): Settings {
  const facts: SchemeFacts = SCHEME_FACTS[scheme]
  return parseFields(settingsSchema, { ...facts.defaults, ...chosen })
}
