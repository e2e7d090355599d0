import { Button, Checkbox, Popover, SimpleGrid, Slider, Stack, Text, Tooltip } from '@mantine/core'
import { Eye } from 'lucide-react'
import { useShortcuts } from '../app/shortcut-table'
import { ShortcutHint } from '../ui/keys'
import viewShortcuts from '../viewer/shortcuts'
import { nextViews, ViewPicker } from '../viewer/view-picker'
import classes from './label.module.css'
import { setLook, setSettings, toggleLook, useSettings } from './settings'
import shortcuts from './shortcuts'

const SWITCHES = [
  { name: 'showRoom', label: 'Room', shortcut: viewShortcuts.room },
  { name: 'showSkeleton', label: 'Skeleton', shortcut: viewShortcuts.skeleton },
  { name: 'showUnlabelled', label: 'Unlabelled', shortcut: shortcuts.unlabelled },
] as const

/** How the frame is shown. Its keys work while it is closed. */
export function ViewMenu() {
  const [look, views] = [useSettings(({ look }) => look), useSettings(({ views }) => views)]
  const showUnsure = useSettings(({ showUnsure }) => showUnsure)
  const toggleUnsure = () => setSettings({ showUnsure: !showUnsure })
  useShortcuts(shortcuts, { unsure: toggleUnsure, unlabelled: () => toggleLook('showUnlabelled') })
  useShortcuts(viewShortcuts, {
    room: () => toggleLook('showRoom'),
    skeleton: () => toggleLook('showSkeleton'),
    views: () => setSettings({ views: nextViews(views) }),
  })
  return (
    <Popover width={250} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="subtle" color="gray" fw={500} px={8} leftSection={<Eye size={16} />}>
          View
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="sm">
        <Stack gap="sm">
          <ViewPicker views={views} onChange={(views) => setSettings({ views })} />
          <SimpleGrid cols={2} spacing={8} verticalSpacing={8}>
            {SWITCHES.map(({ name, label, shortcut }) => (
              <Tooltip key={name} label={<ShortcutHint {...shortcut} />} refProp="rootRef">
                <Checkbox label={label} checked={look[name]} onChange={() => toggleLook(name)} />
              </Tooltip>
            ))}
            <Tooltip label={<ShortcutHint {...shortcuts.unsure} />} refProp="rootRef">
              <Checkbox label="Uncertainty" checked={showUnsure} onChange={toggleUnsure} />
            </Tooltip>
          </SimpleGrid>
          <div className={classes.sliders}>
            <Text size="xs">Opacity</Text>
            <Slider
              thumbLabel="Opacity"
              label={null}
              max={1}
              step={0.05}
              value={look.opacity}
              onChange={(opacity) => setLook({ opacity })}
            />
            <Text size="xs">Point size</Text>
            <Slider
              thumbLabel="Point size"
              label={null}
              min={0.3}
              max={2.5}
              step={0.1}
              value={look.pointSize}
              onChange={(pointSize) => setLook({ pointSize })}
            />
          </div>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  )
}
