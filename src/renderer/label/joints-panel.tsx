import { Button, Group, NativeSelect, Slider, Text } from '@mantine/core'
import { useRef } from 'react'
import { PART_NAMES } from '../../shared/body/parts'
import { blocksEdit } from '../../shared/labels/figures'
import { Section } from '../ui/screen-layout'
import { setSettings, useSettings } from './settings'
import { figuresOf, nextJoint } from './tools'
import { desk, useDesk } from './workbench'

/** "ElbowLeft" as "left elbow". */
export const jointWords = (name: string): string =>
  name
    .replace(/(.+)(Left|Right)$/, '$2$1')
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()

export function JointsPanel() {
  const settings = useSettings()
  const open = useDesk(({ open }) => open)
  const sliding = useRef(false)
  if (!open) return null
  const { part, unseenJoints } = settings
  const figures = figuresOf(open)
  const figure = figures[settings.figure]
  const missing = nextJoint(open, settings)

  const withFigures = (changed: typeof figures) => blocksEdit(open.frame, open.people, changed)
  const thickened = (factor: number) =>
    withFigures(figures.with(settings.figure, { ...figure, thickness: { ...figure.thickness, [part]: factor } }))
  const startAgain = () => {
    desk.commit(withFigures(figures.with(settings.figure, { id: figure.id, joints: {} })))
    setSettings({ unseenJoints: [] })
  }
  const choices = [...figures.map((_, index) => `Skeleton ${index + 1}`), 'A new skeleton']

  return (
    <Section
      title="Joints"
      action={
        figure && (
          <Button size="compact-xs" variant="subtle" color="gray" onClick={startAgain}>
            Place anew
          </Button>
        )
      }
    >
      {(figures.length > 1 || open.people.persons.length > 1) && (
        <NativeSelect
          aria-label="Skeleton"
          value={settings.figure}
          data={choices.map((label, index) => ({ label, value: String(index) }))}
          onChange={({ target }) => setSettings({ figure: Number(target.value), unseenJoints: [] })}
        />
      )}
      {missing ? (
        <Group justify="space-between" wrap="nowrap" gap={4}>
          <Text size="xs" role="status">
            Click their <b>{jointWords(missing)}</b>.
          </Text>
          <Button
            size="compact-xs"
            flex="none"
            variant="default"
            onClick={() => setSettings({ unseenJoints: [...unseenJoints, missing] })}
          >
            Not seen
          </Button>
        </Group>
      ) : (
        <Text size="xs" c="dimmed">
          Drag a joint, and the blocks follow.
        </Text>
      )}
      {figure && (
        <div>
          <Text size="xs" c="dimmed" mb={4}>
            Thickness of the {PART_NAMES[part]}
          </Text>
          <Slider
            thumbLabel="Thickness"
            min={0.4}
            max={2}
            step={0.05}
            label={(factor) => `${Math.round(100 * factor)}%`}
            value={figure.thickness?.[part] ?? 1}
            onPointerDown={() => {
              sliding.current = true
            }}
            onChange={(factor) => (sliding.current ? desk.try(thickened(factor)) : desk.commit(thickened(factor)))}
            onChangeEnd={(factor) => {
              if (sliding.current) desk.commit(thickened(factor))
              sliding.current = false
            }}
          />
        </div>
      )}
    </Section>
  )
}
