import { Divider, Group, Slider, Switch, Text, Tooltip } from '@mantine/core'
import {
  Bone,
  Brush,
  Eraser,
  Lasso,
  MousePointerClick,
  PaintBucket,
  Pentagon,
  Pipette,
  Redo2,
  Undo2,
} from 'lucide-react'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { ShortcutHint } from '../ui/keys'
import { ToolButton } from '../ui/tool-button'
import { SaveStatus } from './save-status'
import { BRUSH_CM, resizeBrush, setSettings, type ToolName, useSettings } from './settings'
import shortcuts from './shortcuts'
import { ViewMenu } from './view-menu'
import { desk, useDesk, useHistory } from './workbench'

const TOOLS = { brush: Brush, eraser: Eraser, lasso: Lasso, polygon: Pentagon, fill: PaintBucket, pick: Pipette }
const TOOL_NAMES = Object.keys(TOOLS) as (keyof typeof TOOLS)[]

function takeUp(tool: ToolName): void {
  desk.endGesture()
  setSettings(tool === 'joints' ? { tool, layer: 'parts' } : { tool })
}

/** Playing would carry the user away from what was undone. */
function travel(direction: 'undo' | 'redo'): Promise<void> {
  setSettings({ playing: false })
  return desk.travel(direction)
}

function cancel(): void {
  if (!desk.cancelGesture()) setSettings({ range: undefined })
}

export function Toolbar() {
  const { readOnly } = useProject()
  const { tool, layer, brushCm, through, protect } = useSettings()
  const history = useHistory()
  const gesturing = useDesk(({ gesturing }) => gesturing)
  useShortcuts(shortcuts, {
    ...Object.fromEntries([...TOOL_NAMES, 'joints' as const].map((name) => [name, () => takeUp(name)])),
    smaller: () => resizeBrush(-1),
    larger: () => resizeBrush(1),
    through: () => setSettings({ through: !through }),
    protect: () => setSettings({ protect: !protect }),
    undo: () => travel('undo'),
    redo: () => travel('redo'),
    cancel,
  })
  if (readOnly) {
    return (
      <>
        <Text c="dimmed" size="xs" flex={1}>
          Nothing can be labelled here, as {readOnly}. To label these frames, add them to another project.
        </Text>
        <ViewMenu />
      </>
    )
  }

  const choice = (name: ToolName) => ({ active: tool === name, onClick: () => takeUp(name) })
  return (
    <>
      <Group gap={2} role="group" aria-label="Tools">
        {TOOL_NAMES.map((name) => (
          <ToolButton key={name} icon={TOOLS[name]} shortcut={shortcuts[name]} {...choice(name)} />
        ))}
        {layer === 'parts' ? (
          <ToolButton icon={Bone} shortcut={shortcuts.joints} {...choice('joints')} />
        ) : (
          <ToolButton icon={MousePointerClick} label="Click a person in or out" {...choice('person')} />
        )}
      </Group>
      <Divider orientation="vertical" my={4} />
      <Tooltip label={<ShortcutHint label="Brush width" keys={['[ ]']} />}>
        <Group gap={4} wrap="nowrap">
          <Slider
            w={64}
            thumbLabel="Brush width"
            label={null}
            {...BRUSH_CM}
            value={brushCm}
            onChange={(brushCm) => setSettings({ brushCm })}
          />
          <Text size="xs" c="dimmed" w={40}>
            {brushCm} cm
          </Text>
        </Group>
      </Tooltip>
      <Toggle name="through" label="Through" checked={through} />
      <Toggle name="protect" label="Protect" checked={protect} />
      <Group gap={2} ml="auto" wrap="nowrap">
        <ViewMenu />
        <ToolButton
          icon={Undo2}
          shortcut={shortcuts.undo}
          label={`Undo ${history.undo?.name ?? ''}`.trim()}
          disabled={!history.undo && !gesturing}
          onClick={() => travel('undo')}
        />
        <ToolButton
          icon={Redo2}
          shortcut={shortcuts.redo}
          label={`Redo ${history.redo?.name ?? ''}`.trim()}
          disabled={!history.redo}
          onClick={() => travel('redo')}
        />
        <SaveStatus />
      </Group>
    </>
  )
}

function Toggle({ name, label, checked }: { name: 'through' | 'protect'; label: string; checked: boolean }) {
  return (
    <Tooltip label={<ShortcutHint {...shortcuts[name]} />} refProp="rootRef">
      <Switch
        mr={4}
        styles={{ label: { paddingInlineStart: 6 } }}
        label={label}
        checked={checked}
        onChange={() => setSettings({ [name]: !checked })}
      />
    </Tooltip>
  )
}
