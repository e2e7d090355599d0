import { Badge, Button, Group, NumberInput, SegmentedControl, Stack, Text, UnstyledButton } from '@mantine/core'
import { Check, X } from 'lucide-react'
import { useState } from 'react'
import { keyOf, type Place } from '../../shared/api/label'
import type { Disagreement } from '../../shared/assist/disagreement'
import { useProject } from '../project/store'
import { JobProgress, useJob } from '../ui/job-progress'
import { keepInSight } from '../ui/list-row'
import { notifyDone, notifyError } from '../ui/notices'
import rows from '../ui/row.module.css'
import { Section } from '../ui/screen-layout'
import { ToolButton } from '../ui/tool-button'
import { openWithProposal } from './actions'
import classes from './label.module.css'
import { assist, dismissQueue, type QueueName, showQueue, useQueues } from './queues'
import { useDesk } from './workbench'

const LISTS = [
  { value: 'suggested', label: 'Suggest' },
  { value: 'review', label: 'Review' },
]

const WORDS = {
  suggested: {
    purpose: 'Picks the frames that have most to teach a model.',
    nothing: 'No frame with a person in it is left to label.',
  },
  review: {
    purpose: 'Finds swapped sides and slips: accepted frames that a model which never saw them disagrees with.',
    nothing: 'No frame has been accepted yet.',
  },
}

export function QueuePanel() {
  const { readOnly } = useProject()
  const { shown, done, [shown]: places = [] } = useQueues()
  const running = useJob(shown)
  if (readOnly) return null
  const lists = (
    <SegmentedControl
      aria-label="List of frames"
      data={LISTS}
      value={shown}
      onChange={(name) => useQueues.setState({ shown: name as QueueName })}
    />
  )
  return (
    <Section title="Queue" action={lists} fills>
      <JobProgress kind={shown} />
      {!running && !places.length && <Invitation name={shown} />}
      {places.length > 0 && (
        <>
          <Group justify="space-between" wrap="nowrap" gap={0}>
            <Text size="xs" c="dimmed">
              {done[shown].size} of {places.length} done
            </Text>
            <ToolButton icon={X} size={22} label="Put the list away" onClick={() => dismissQueue(shown)} />
          </Group>
          <Stack gap={0} mx={-6} className={classes.queue}>
            {places.map((place) => (
              <Item key={keyOf(place)} place={place} done={done[shown].has(keyOf(place))} />
            ))}
          </Stack>
        </>
      )}
    </Section>
  )
}

function Invitation({ name }: { name: QueueName }) {
  const [count, setCount] = useState<number | string>(30)
  async function make() {
    const queues = await (name === 'review' ? assist.review() : assist.suggest(Number(count)))
    showQueue(name, queues)
    if (queues.problem) notifyError(queues.problem)
    const first = queues[name]?.[0]
    if (first) await openWithProposal(first)
    else notifyDone(WORDS[name].nothing)
  }
  return (
    <>
      <Text size="xs" c="dimmed">
        {WORDS[name].purpose}
      </Text>
      <Group gap={6} wrap="nowrap">
        {name === 'suggested' && (
          <NumberInput
            aria-label="How many frames"
            w={56}
            hideControls
            allowDecimal={false}
            min={1}
            max={1000}
            value={count}
            onChange={setCount}
          />
        )}
        <Button flex={1} variant="default" disabled={!count} onClick={make}>
          {name === 'review' ? 'Review accepted frames' : 'Suggest frames'}
        </Button>
      </Group>
    </>
  )
}

function Item({ place, done }: { place: Place & Partial<Disagreement>; done: boolean }) {
  const chosen = useDesk((state) => state.place !== undefined && keyOf(state.place) === keyOf(place))
  return (
    <UnstyledButton
      ref={chosen ? keepInSight : undefined}
      className={rows.row}
      py={3}
      data-chosen={chosen}
      aria-current={chosen}
      aria-label={`${place.session}, frame ${place.frame}${place.swapped ? ', sides swapped?' : ''}`}
      onClick={() => openWithProposal(place)}
    >
      <Text span size="xs" c={done ? 'dimmed' : undefined} truncate>
        {place.session}
      </Text>
      <Text span size="xs" c="dimmed" mr="auto">
        {place.frame}
      </Text>
      {place.swapped ? (
        <Badge size="xs" color="yellow" variant="light" tt="none" flex="none">
          swapped?
        </Badge>
      ) : (
        place.disagreement !== undefined && (
          <Text span size="xs" c="dimmed">
            {Math.round(100 * place.disagreement)}%
          </Text>
        )
      )}
      {done && <Check size={13} color="var(--mantine-color-teal-4)" />}
    </UnstyledButton>
  )
}
