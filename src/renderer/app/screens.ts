import { Brush, PersonStanding, Radio, Sparkles, Video } from 'lucide-react'
import type { ComponentType } from 'react'
import { create } from 'zustand'
import { type Place, type ScreenName, useNavigation } from './navigation'

/** In the order of the work. */
export const SCREENS = [
  { name: 'capture', Icon: Video },
  { name: 'label', Icon: Brush },
  { name: 'train', Icon: Sparkles },
  { name: 'live', Icon: Radio },
  { name: 'postures', Icon: PersonStanding },
] as const

/** Each is loaded when first wanted. React's `lazy` would hold it back for 300 ms. */
export const useLoadedScreens = create<Partial<Record<ScreenName, ComponentType>>>(() => ({}))

async function load({ screen }: Place): Promise<void> {
  if (useLoadedScreens.getState()[screen]) return
  useLoadedScreens.setState({ [screen]: (await import(`../${screen}/screen.tsx`)).default })
}

load(useNavigation.getState())
useNavigation.subscribe(load)
