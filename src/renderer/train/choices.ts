import { create } from 'zustand'
import { trainApi } from '../../shared/api/train'
import { DEFAULT_SCHEME, type SchemeName } from '../../shared/segment/scheme-names'
import { connect } from '../app/connection'
import { useNavigation } from '../app/navigation'
import { chooseLiveModel } from '../live/choices'
import { createTicks } from '../project/ticks'
import { notifyDone } from '../ui/notices'
import type { SettingValues } from '../ui/settings-fields'

export const train = connect(trainApi)

interface Choices {
  scheme: SchemeName
  settings: SettingValues
  seed: number
  includeProposed: boolean
  tab: 'scores' | 'models' | 'space' | 'compare'
  /** The model whose scores are shown; the newest if there is none of this name. */
  shown?: string
}

/** What the user has chosen on the Train screen. It lasts while they work on another. */
export const useChoices = create<Choices>(() => ({
  scheme: DEFAULT_SCHEME,
  settings: {},
  seed: 1,
  includeProposed: false,
  tab: 'scores',
}))

export const choose = (choices: Partial<Choices>): void => useChoices.setState(choices)

export const showScores = (model: string): void => choose({ shown: model, tab: 'scores' })

/** Keeps to a model that has been renamed. */
export const follow = (model: string): void => choose({ shown: model })

train.on('trained', (model) => {
  showScores(model)
  chooseLiveModel(model)
  if (useNavigation.getState().screen !== 'train') notifyDone(`The model “${model}” is trained`)
})

export const useTicks = createTicks()
