import { create } from 'zustand'

/** They outlast a visit to another screen. A model that the project does not have stands for the starter. */
export const useChoices = create(() => ({ model: '', ownJoints: false, confidence: false }))

export const chooseLiveModel = (model: string): void => useChoices.setState({ model })

/** Live would else fall back to the starter. */
export function followRenamedModel(from: string, to: string): void {
  if (useChoices.getState().model === from) chooseLiveModel(to)
}
