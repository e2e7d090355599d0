import { SegmentedControl } from '@mantine/core'
import type { ViewKind } from '../../shared/view/viewpoint'
import { useShortcuts } from '../app/shortcut-table'
import shortcuts from './shortcuts'

type Views = readonly ViewKind[]

const LAYOUTS: Record<string, Views> = { Both: ['image', 'cloud'], Image: ['image'], Cloud: ['cloud'] }
const NAMES = Object.keys(LAYOUTS)

export function ViewPicker({ views, onChange }: { views: Views; onChange(views: Views): void }) {
  const index = NAMES.findIndex((name) => String(LAYOUTS[name]) === String(views))
  useShortcuts(shortcuts, { views: () => onChange(LAYOUTS[NAMES[(index + 1) % NAMES.length]]) })
  return (
    <SegmentedControl
      aria-label="Views"
      data={NAMES}
      value={NAMES[index]}
      onChange={(name) => onChange(LAYOUTS[name])}
    />
  )
}
