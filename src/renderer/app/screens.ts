import { Brush, type LucideIcon, PersonStanding, Radio, Sparkles, Video } from 'lucide-react'
import { type ComponentType, lazy } from 'react'
import type { ScreenName } from './navigation'

const modules = import.meta.glob<{ default: ComponentType }>('../*/screen.tsx')

const ICONS: Record<ScreenName, LucideIcon> = {
  capture: Video,
  label: Brush,
  train: Sparkles,
  live: Radio,
  postures: PersonStanding,
}

/** In the order of the work. Each is its folder's screen.tsx, loaded when first shown. */
export const SCREENS = (Object.keys(ICONS) as ScreenName[])
  .filter((name) => modules[`../${name}/screen.tsx`])
  .map((name) => ({ name, Icon: ICONS[name], Screen: lazy(modules[`../${name}/screen.tsx`]) }))
