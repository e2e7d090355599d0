import { Group, Table, UnstyledButton } from '@mantine/core'
import { Fragment } from 'react'
import type { TrainedModel } from '../../shared/api/train'
import { PART_IDS, PART_NAMES } from '../../shared/body/parts'
import { heedsSetting } from '../../shared/segment/scheme-settings'
import { scoredOnInWords } from '../../shared/segment/wording'
import { settingName } from '../ui/settings-fields'
import { counted, percent } from '../ui/words'
import { follow, showScores } from './choices'
import { ModelMenu } from './model-menu'
import { framesTrainedOn } from './scores'

type Row = [name: string, valueOf: (model: TrainedModel) => string | number | undefined, moreIsBetter?: boolean]

const SCORES: Row[] = [
  ['Points right', ({ record }) => percent(record.scores?.accuracy), true],
  ['Mean IoU', ({ record }) => record.scores?.meanIoU.toFixed(1), true],
  ['Labels made by a model', ({ record: { scores } }) => scores && percent(100 * scores.modelMadeShare)],
  ['Scored on', ({ record: { scores } }) => scores && scoredOnInWords(scores)],
  [
    'Trained on',
    (model) => `${counted(framesTrainedOn(model), 'frame')} of ${counted(model.record.data.length, 'session')}`,
  ],
]

const PARTS = PART_IDS.map(
  (id): Row => [PART_NAMES[id], ({ record }) => record.scores?.parts[id - 1]?.iou?.toFixed(1), true],
)

/** The project's models side by side. Settings that all share come last. */
export function ModelTable({ models }: { models: TrainedModel[] }) {
  const keys = [...new Set(models.flatMap(({ record }) => Object.keys(record.settings)))]
  const settings: Row[] = [
    ['scheme', ({ record }) => record.scheme],
    ['seed', ({ record }) => record.seed],
    ...keys
      .filter((key) => models.some(({ record }) => heedsSetting(record.scheme, key)))
      .map(
        (key): Row => [
          settingName(key),
          ({ record }) => (heedsSetting(record.scheme, key) ? record.settings[key] : undefined),
        ],
      ),
  ]
  const differs = ([, read]: Row) => new Set(models.flatMap((model) => read(model) ?? [])).size > 1
  // Scores on different frames are no contest.
  const tests = models.map(({ record: { scores } }) => scores && `${scoredOnInWords(scores)} ${scores.frames}`)
  const isContest = models.length > 1 && new Set(tests).size === 1
  function isBest(model: TrainedModel, [, read, moreIsBetter]: Row): boolean {
    const scoreOf = (each: TrainedModel) => Number.parseFloat(String(read(each)))
    return isContest && Boolean(moreIsBetter) && scoreOf(model) === Math.max(...models.map(scoreOf))
  }
  const groups = Object.entries({
    Scores: SCORES,
    'Settings that differ': settings.filter(differs),
    'IoU of each part': PARTS,
    Settings: settings.filter((row) => !differs(row)),
  }).filter(([, rows]) => rows.length)

  return (
    <Table stickyHeader highlightOnHover horizontalSpacing="md" verticalSpacing={5} fz="xs">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={190} miw={170}>
            Model
          </Table.Th>
          {models.map(({ name, savedAt }) => (
            <Table.Th key={name} miw={150}>
              <Group gap={4} wrap="nowrap">
                <UnstyledButton fz="sm" fw={600} onClick={() => showScores(name)}>
                  {name}
                </UnstyledButton>
                {!savedAt && <ModelMenu name={name} onRenamed={follow} />}
              </Group>
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {groups.map(([title, rows]) => (
          <Fragment key={title}>
            <Table.Tr>
              <Table.Th colSpan={models.length + 1} pt="md">
                {title}
              </Table.Th>
            </Table.Tr>
            {rows.map((row) => (
              <Table.Tr key={row[0]} bd={0}>
                <Table.Th scope="row" fw={400} c="dimmed">
                  {row[0]}
                </Table.Th>
                {models.map((model) => (
                  <Table.Td key={model.name} {...(isBest(model, row) && { fw: 700, c: 'teal.3' })}>
                    {row[1](model) ?? '–'}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Fragment>
        ))}
      </Table.Tbody>
    </Table>
  )
}
