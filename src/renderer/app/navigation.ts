import { create } from 'zustand'

export type ScreenName = 'capture' | 'label' | 'train' | 'live' | 'postures'

export interface Place {
  screen: ScreenName
  /** The current session, which all screens share. */
  session?: string
  /** The frame that the screen was asked to open at. */
  frame?: number
  /** A model whose mistakes on that frame are to be marked. */
  errorsOf?: string
}

const STORAGE_KEY = 'place'

/** A reloaded page comes back to the same screen and session. */
export const useNavigation = create<Place>(() => ({
  screen: 'label',
  ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}'),
}))
useNavigation.subscribe(({ screen, session }) =>
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ screen, session })),
)

export function goTo(screen: ScreenName, at: Omit<Place, 'screen'> = {}): void {
  useNavigation.setState(({ session }) => ({ screen, session, ...at }), true)
}

export const selectSession = (session?: string): void => goTo(useNavigation.getState().screen, { session })
