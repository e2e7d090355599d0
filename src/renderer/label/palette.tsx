// The parts, as a person who faces you: the same way round as someone who faces the sensor is in the views.
import { Group, Text, Tooltip } from '@mantine/core'
import { Eye, EyeOff, Focus } from 'lucide-react'
import { OPPOSITE_PART, PART_COLOURS, PART_IDS, PART_NAMES, Part, partColour } from '../../shared/body/parts'
import { sum } from '../../shared/numbers'
import { useShortcuts } from '../app/shortcut-table'
import { ToolButton } from '../ui/tool-button'
import classes from './label.module.css'
import { choosePart, isSolo, toggleHidden, toggleSolo, useSettings } from './settings'
import shortcuts, { partKey } from './shortcuts'
import { SwapButton } from './swap-button'

const WIDTH = 200

/** Each part as a line with round ends. */
type Shape = { from: [number, number]; to: [number, number]; width: number }

const LEFT_AND_MIDDLE: Record<number, Shape> = {
  [Part.Head]: { from: [100, 20], to: [100, 24], width: 32 },
  [Part.Torso]: { from: [100, 67], to: [100, 98], width: 48 },
  [Part.LeftUpperArm]: { from: [135, 57], to: [146, 82], width: 21 },
  [Part.LeftLowerArm]: { from: [155, 103], to: [163, 130], width: 20 },
  [Part.LeftUpperLeg]: { from: [114, 135], to: [117, 159], width: 24 },
  [Part.LeftLowerLeg]: { from: [119, 184], to: [120, 211], width: 22 },
}

function shapeOf(part: number): Shape {
  if (LEFT_AND_MIDDLE[part]) return LEFT_AND_MIDDLE[part]
  const { from, to, width } = LEFT_AND_MIDDLE[OPPOSITE_PART[part]]
  return { from: [WIDTH - from[0], from[1]], to: [WIDTH - to[0], to[1]], width }
}

export function Palette() {
  const [chosen, look] = [useSettings(({ part }) => part), useSettings(({ look }) => look)]
  const isHidden = look.hiddenParts.includes(chosen)
  useShortcuts(shortcuts, { hide: () => toggleHidden(chosen), solo: () => toggleSolo(chosen) })
  return (
    <>
      <svg className={classes.palette} viewBox={`0 0 ${WIDTH} 226`} aria-label="Body parts">
        <text x={0} y={40} className={classes.side}>
          their right
        </text>
        <text x={WIDTH} y={40} className={classes.side} textAnchor="end">
          their left
        </text>
        {PART_IDS.map((part) => (
          <PartShape key={part} part={part} chosen={part === chosen} hidden={look.hiddenParts.includes(part)} />
        ))}
      </svg>
      <Group gap={0} wrap="nowrap">
        <span className={classes.swatch} style={{ background: partColour(chosen) }} />
        <Text size="sm" fw={500} flex={1} ml={7} className={classes.sentence} truncate>
          {PART_NAMES[chosen]}
        </Text>
        <ToolButton
          size={26}
          icon={isHidden ? EyeOff : Eye}
          shortcut={shortcuts.hide}
          active={isHidden}
          onClick={() => toggleHidden(chosen)}
        />
        <ToolButton
          size={26}
          icon={Focus}
          shortcut={shortcuts.solo}
          active={isSolo(look, chosen)}
          onClick={() => toggleSolo(chosen)}
        />
        <SwapButton />
      </Group>
    </>
  )
}

function PartShape({ part, chosen, hidden }: { part: number; chosen: boolean; hidden: boolean }) {
  const { from, to, width } = shapeOf(part)
  const path = `M${from}L${to}`
  const isLight = sum(PART_COLOURS[part]) > 450
  return (
    <Tooltip label={hidden ? `${PART_NAMES[part]} (hidden)` : PART_NAMES[part]} position="right">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button */}
      <g
        role="button"
        aria-label={PART_NAMES[part]}
        aria-pressed={chosen}
        tabIndex={-1}
        onClick={() => choosePart(part)}
      >
        <path d={path} strokeWidth={width + 7} className={classes.halo} />
        <path d={path} strokeWidth={width + 3} stroke="var(--limn-panel)" visibility={chosen ? undefined : 'hidden'} />
        <path d={path} strokeWidth={width} stroke={partColour(part)} opacity={hidden ? 0.18 : 1} />
        <text x={(from[0] + to[0]) / 2} y={(from[1] + to[1]) / 2} fill={isLight && !hidden ? '#14161c' : 'white'}>
          {partKey(part)}
        </text>
      </g>
    </Tooltip>
  )
}
