import { Modal, MultiSelect, NativeSelect, Radio, SimpleGrid, Stack, Text } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import { useState } from 'react'
import type { SessionSummary } from '../../shared/api/project'
import { EXPORT_FORMAT_IDS, EXPORT_FORMATS, type ExportFormat } from '../../shared/exchange/export-formats'
import { sum } from '../../shared/numbers'
import { personKey } from '../../shared/subject'
import { useProject } from '../project/store'
import { notifyDone } from '../ui/notices'
import { pickPaths, usePicking } from '../ui/pick-path'
import { counted } from '../ui/words'
import { DialogFooter } from './dialog-footer'
import { peopleIn } from './people'
import { closeAfter, closeDialog, exchange } from './store'

/** No model can have these names, as they start with a dot. */
const [ACCEPTED, STARTER] = ['.accepted', '.starter']
/** A list stays open while several are picked, and must not cover the buttons. */
const UPWARDS = { position: 'top' } as const

function splitInWords(people: string[], nameless?: SessionSummary): string {
  if (nameless) return `A split needs to know who was recorded in “${nameless.name}”.`
  if (people.length < 2) return 'A split needs two people or more.'
  return 'They and locked people go into test/, and everyone else into train/.'
}

export function ExportDialog() {
  const project = useProject()
  const isPicking = usePicking(({ request }) => !!request)
  const sound = project.sessions.filter(({ problem }) => !problem)
  const [format, setFormat] = useLocalStorage<ExportFormat>({
    key: 'export-format',
    defaultValue: 'ply',
    getInitialValueInEffect: false,
  })
  const [origin, setOrigin] = useState(ACCEPTED)
  const [names, setNames] = useState<string[]>([])
  const [tested, setTested] = useState(() => peopleIn(sound.filter(({ locked }) => locked)))

  const models = project.models.filter(({ kind }) => kind === 'segmentation').map(({ name }) => name)
  const origins = [
    { value: ACCEPTED, label: 'Accepted labels' },
    { value: STARTER, label: 'Predictions of the starter model' },
    ...models.map((name) => ({ value: name, label: `Predictions of ${name}` })),
  ]
  const predict = origin !== ACCEPTED
  const framesIn = (session: SessionSummary) => (predict ? session.frames : session.accepted)
  const sessions = sound.filter(({ name }) => !names.length || names.includes(name))
  const people = peopleIn(sessions.filter(framesIn))
  const nameless = sessions.filter(framesIn).find(({ subject }) => !personKey(subject))
  const chosen = people.filter((person) => tested.map(personKey).includes(personKey(person)))
  const testPeople = nameless || chosen.length === people.length ? [] : chosen
  const canSplit = !nameless && people.length > 1
  const frames = sum(sessions.map(framesIn))

  async function run() {
    const [out] = await pickPaths({ kind: 'save', title: 'Export to a new folder', name: `${project.name} ${format}` })
    if (!out) return
    const report = await closeAfter(
      exchange.export({
        sessions: sessions.map(({ name }) => name),
        format,
        out,
        predict,
        model: models.find((name) => name === origin),
        testPeople: testPeople.length ? testPeople : undefined,
      }),
    )
    notifyDone([`Exported ${counted(report.frames, 'frame')} to ${out}.`, ...report.notes].join(' '))
  }

  return (
    <Modal opened onClose={closeDialog} title="Export labels" size="lg" closeOnEscape={!isPicking}>
      <Stack gap="sm">
        <Radio.Group label="Format" size="xs" value={format} onChange={(id) => setFormat(id as ExportFormat)}>
          <SimpleGrid cols={2} spacing="sm" my={6}>
            {EXPORT_FORMAT_IDS.map((id) => (
              <Radio
                key={id}
                data-autofocus={id === format || undefined}
                value={id}
                label={EXPORT_FORMATS[id].name}
                description={EXPORT_FORMATS[id].use}
              />
            ))}
          </SimpleGrid>
        </Radio.Group>
        <NativeSelect label="Labels" data={origins} value={origin} onChange={({ target }) => setOrigin(target.value)} />
        <MultiSelect
          label="Sessions"
          comboboxProps={UPWARDS}
          placeholder={names.length ? undefined : 'All sessions'}
          searchable
          data={sound.map(({ name }) => name)}
          value={names}
          onChange={setNames}
        />
        <MultiSelect
          label="People to test on"
          comboboxProps={UPWARDS}
          description={splitInWords(people, nameless)}
          placeholder={testPeople.length ? undefined : 'No split'}
          disabled={!canSplit}
          maxValues={people.length - 1}
          data={people}
          value={testPeople}
          onChange={setTested}
        />
        {!frames && (
          <Text size="xs" c="yellow.3">
            No frame here has accepted labels. Accept some on the Label screen, or export a model’s predictions.
          </Text>
        )}
      </Stack>
      <DialogFooter job="export" disabled={!frames} onRun={run}>
        Export {counted(frames, 'frame')}…
      </DialogFooter>
    </Modal>
  )
}
