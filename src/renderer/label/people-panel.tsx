// Correcting the step that finds people.
import { Button, Checkbox, Group, RangeSlider, Stack, Text, UnstyledButton } from '@mantine/core'
import { useEffect, useState } from 'react'
import { Paint } from '../../shared/depth/hints'
import { personColour } from '../../shared/view/colours'
import { useQuery } from '../app/use-query'
import { Problem } from '../ui/notices'
import rows from '../ui/row.module.css'
import { counted } from '../ui/words'
import { changePeopleSettings } from './actions'
import classes from './label.module.css'
import { setSettings, useSettings } from './settings'
import { label, useDesk } from './workbench'

/** The slider's far end stands for no limit. */
const FURTHEST_METRES = 8
const UNLIMITED_METRES = 65

export function PeoplePanel() {
  const { person, tool, clickHolds } = useSettings()
  const session = useDesk(({ place }) => place?.session)
  const persons = useDesk(({ open }) => open?.people.persons) ?? []
  const {
    data: stored,
    error,
    reload,
  } = useQuery(() => (session ? label.peopleSettings(session) : undefined), [session])
  useEffect(() => label.on('peopleChanged', reload), [reload])

  const newId = Math.max(0, ...persons.map(({ id }) => id)) + 1
  const choices = [
    ...persons.map(({ id, centre }) => ({ id, name: `Person ${id}`, note: `${centre[2].toFixed(1)} m` })),
    { id: newId, name: 'A new person', note: '' },
    { id: Paint.NotPerson, name: 'The room', note: '' },
  ]
  const { near = 0, far = FURTHEST_METRES } = stored?.depthRange ?? {}
  const clicks = stored?.picks?.length ?? 0
  return (
    <>
      <Text size="xs" c="dimmed">
        Click someone who was missed, or something that is no person. For single points, paint them as:
      </Text>
      <Stack gap={0} mx={-6}>
        {choices.map(({ id, name, note }) => (
          <UnstyledButton
            key={id}
            className={rows.row}
            data-chosen={tool !== 'person' && id === person}
            onClick={() =>
              setSettings({ person: id, tool: ['person', 'eraser', 'pick'].includes(tool) ? 'brush' : tool })
            }
          >
            <span className={classes.swatch} style={{ background: personColour(id === Paint.NotPerson ? 0 : id) }} />
            {name}
            <Text span size="xs" c="dimmed" ml="auto">
              {note}
            </Text>
          </UnstyledButton>
        ))}
      </Stack>
      <Checkbox
        label="Clicks hold for every frame"
        checked={clickHolds}
        onChange={() => setSettings({ clickHolds: !clickHolds })}
      />
      <DepthRange stored={[near, Math.min(far, FURTHEST_METRES)]} />
      {clicks > 0 && (
        <Button
          variant="default"
          onClick={() => changePeopleSettings((settings) => ({ ...settings, picks: undefined }))}
        >
          Forget {counted(clicks, 'click')}
        </Button>
      )}
      {error && <Problem>{error}</Problem>}
    </>
  )
}

function DepthRange({ stored }: { stored: [number, number] }) {
  const [[near, far], setRange] = useState(stored)
  useEffect(() => setRange([stored[0], stored[1]]), [stored[0], stored[1]])
  const save = ([near, far]: [number, number]) => {
    const depthRange = { near, far: far < FURTHEST_METRES ? far : UNLIMITED_METRES }
    return changePeopleSettings((settings) => ({ ...settings, depthRange }))
  }
  return (
    <div>
      <Group justify="space-between" mb={4}>
        <Text size="xs">Depth range</Text>
        <Text size="xs" c="dimmed">
          {far < FURTHEST_METRES ? `${near.toFixed(1)} to ${far.toFixed(1)} m` : `from ${near.toFixed(1)} m on`}
        </Text>
      </Group>
      <RangeSlider
        size="sm"
        thumbFromLabel="Nearest"
        thumbToLabel="Furthest"
        label={null}
        max={FURTHEST_METRES}
        step={0.1}
        minRange={0.2}
        value={[near, far]}
        onChange={setRange}
        onChangeEnd={save}
      />
    </div>
  )
}
