import { SegmentedControl } from '@mantine/core'
import type { ViewKind } from '../../shared/view/viewpoint'
import { useShortcuts } from '../app/shortcut-table'
import shortcuts from './shortcuts'

type Views = readonly ViewKind[]

const LAYOUTS: Record<string, Views> = { Both: ['image', 'cloud'], Image: ['image'], Cloud: ['cloud'] }
const NAMES = Object.keys(LAYOUTS)

const indexOf = (views: Views) => NAMES.findIndex((name) => String(LAYOUTS[name]) === String(views))

export const nextViews = (views: Views): Views => LAYOUTS[NAMES[(indexOf(views) + 1) % NAMES.length]]

export function ViewPicker({ views, onChange }: { views: Views; onChange(views: Views): void }) {
  useShortcuts(shortcuts, { views: () => onChange(nextViews(views)) })
  return (
    <SegmentedControl
      aria-label="Views"
      data={NAMES}
      value={NAMES[indexOf(views)]}
      onChange={(name) => onChange(LAYOUTS[name])}
    />
  )
}
