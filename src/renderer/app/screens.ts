import { Brush, PersonStanding, Radio, Sparkles, Video } from 'lucide-react'
import { lazy } from 'react'

/** In the order of the work. Each is loaded when first shown. */
export const SCREENS = [
  { name: 'capture', Icon: Video, Screen: lazy(() => import('../capture/screen')) },
  { name: 'label', Icon: Brush, Screen: lazy(() => import('../label/screen')) },
  { name: 'train', Icon: Sparkles, Screen: lazy(() => import('../train/screen')) },
  { name: 'live', Icon: Radio, Screen: lazy(() => import('../live/screen')) },
  { name: 'postures', Icon: PersonStanding, Screen: lazy(() => import('../postures/screen')) },
] as const
