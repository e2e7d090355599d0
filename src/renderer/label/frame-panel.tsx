// The frame in hand and the range: what state they are in, and what can be done to them.
import { Badge, Button, Group, Menu, NumberInput, SegmentedControl, Text, Tooltip } from '@mantine/core'
import { Check, ChevronDown, Lock } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Source, type Tally, tally } from '../../shared/labels/work'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { JobProgress } from '../ui/job-progress'
import { Keys, ShortcutHint } from '../ui/keys'
import { Section } from '../ui/screen-layout'
import { counted } from '../ui/words'
import { prefill, selectAll, settle, useSettling, WHOLE_SESSION } from './actions'
import { FramesMenu } from './frames-menu'
import { PropagateButton } from './propagate-button'
import { setSettings, useSettings } from './settings'
import shortcuts from './shortcuts'
import { STATE_COLOURS } from './states'
import { desk, useDesk } from './workbench'

export function FramePanel() {
  const { readOnly, sessions } = useProject()
  const [place, timeline] = [useDesk(({ place }) => place), useDesk(({ timeline }) => timeline)]
  const settling = useSettling()
  // Enter closes a polygon before it accepts anything.
  const accept = () => (desk.state.outline ? desk.finishGesture() : settle('accepted'))
  useShortcuts(
    shortcuts,
    readOnly
      ? {}
      : { accept, skip: () => settle('skipped'), prefill: () => prefill(), propose: () => prefill('best'), selectAll },
  )
  if (!place || !timeline) return null

  const state = timeline.states.get(place.frame) ?? 'empty'
  const personLocked = sessions.some(({ name, locked }) => name === place.session && locked)
  const locked = personLocked || timeline.lockedFrames.includes(place.frame)
  const badges = (
    <Group gap={6}>
      {locked && (
        <Tooltip label="In the test set: never trained on, and never given a model’s proposals">
          <Lock size={13} role="img" aria-label="Locked" />
        </Tooltip>
      )}
      <Badge size="sm" variant="dot" color={STATE_COLOURS[state]} data-state={state}>
        {state}
      </Badge>
      {!readOnly && <FramesMenu session={place.session} personLocked={personLocked} />}
    </Group>
  )
  return (
    <Section title={`Frame ${place.frame}`} action={badges}>
      <Makers />
      {!readOnly && (
        <>
          <Group gap={6} wrap="nowrap">
            <Tooltip label={<ShortcutHint {...shortcuts.accept} />}>
              <Button
                flex={1}
                leftSection={<Check size={15} />}
                aria-disabled={settling}
                onClick={() => settle('accepted')}
              >
                Accept and next
              </Button>
            </Tooltip>
            <Tooltip label={<ShortcutHint {...shortcuts.skip} />}>
              <Button variant="default" aria-disabled={settling} onClick={() => settle('skipped')}>
                Skip
              </Button>
            </Tooltip>
          </Group>
          <Scope frames={timeline.frames} frame={place.frame} />
          <Group gap={6} wrap="nowrap">
            <PrefillButton />
            <PropagateButton />
          </Group>
          <JobProgress kind="label" />
        </>
      )}
    </Section>
  )
}

const MAKERS = [
  { words: 'by hand', sources: [Source.Person, Source.Confirmed] },
  { words: 'imported', sources: [Source.Imported] },
  { words: 'by joints', sources: [Source.Blocks] },
  { words: 'by model', sources: [Source.Model] },
  { words: 'propagated', sources: [Source.Propagation] },
  { words: 'proposed', sources: [Source.Unknown] },
]

/** Rounding never makes it all or nothing. */
function shareInWords(part: number, whole: number): string {
  const share = Math.round((100 * part) / whole)
  return `${share === 100 && part < whole ? '>99' : share || '<1'}%`
}

/** Who made the frame's labels. */
function Makers() {
  const work = useDesk(({ open, trying }) => (trying ? undefined : open?.work))
  const isShown = useDesk(({ open }) => open !== undefined)
  const [counts, setCounts] = useState<Tally>()
  // Counted when a stroke ends, not at each move of it.
  useEffect(() => work && setCounts(tally(work)), [work])
  const shares = MAKERS.flatMap(({ words, sources }) => {
    const points = sources.reduce<number>((total, source) => total + (counts?.sources[source] ?? 0), 0)
    return counts && points ? `${shareInWords(points, counts.labelled)} ${words}` : []
  })
  const words = counts?.labelled
    ? `${counted(counts.labelled, 'point')}: ${shares.map((share) => share.replaceAll(' ', '\u00a0')).join(', ')}`
    : 'No labels yet'
  return (
    <Text size="xs" c="dimmed" lineClamp={2} h="2.8em" lh={1.4} data-makers>
      {isShown && words}
    </Text>
  )
}

const USUAL_RANGE_FRAMES = 30

/** Which frames the buttons below it work on. */
function Scope({ frames, frame }: { frames: number[]; frame: number }) {
  const range = useSettings(({ range }) => range)
  const [first, last] = [frames[0], frames[frames.length - 1]]
  const isWhole = range === WHOLE_SESSION
  const choose = (scope: string) => {
    if (scope === 'Session') return selectAll()
    setSettings({ range: scope === 'Range' ? [frame, Math.min(frame + USUAL_RANGE_FRAMES, last)] : undefined })
  }
  const end = (index: 0 | 1, name: string) => (
    <NumberInput
      aria-label={name}
      hideControls
      allowDecimal={false}
      min={first}
      max={last}
      value={range?.[index]}
      onChange={(value) =>
        range && value !== '' && setSettings({ range: index ? [range[0], +value] : [+value, range[1]] })
      }
    />
  )
  return (
    <>
      <SegmentedControl
        mt={4}
        aria-label="Frames to work on"
        data={['Frame', 'Range', 'Session']}
        value={range ? (isWhole ? 'Session' : 'Range') : 'Frame'}
        onChange={choose}
      />
      {range && !isWhole && (
        <Group gap={6} wrap="nowrap">
          {end(0, 'First frame of the range')}
          <Text size="xs" c="dimmed">
            to
          </Text>
          {end(1, 'Last frame of the range')}
        </Group>
      )}
    </>
  )
}

function PrefillButton() {
  const models = useProject().models.filter(({ kind }) => kind === 'segmentation')
  const hint = <ShortcutHint label="From the joints or, with none, the model" keys={shortcuts.prefill.keys} />
  return (
    <Button.Group flex={1}>
      <Tooltip label={hint}>
        <Button flex={1} px={0} variant="default" onClick={() => prefill()}>
          Prefill
        </Button>
      </Tooltip>
      <Menu position="bottom-start">
        <Menu.Target>
          <Button variant="default" px={6} aria-label="Other ways to prefill">
            <ChevronDown size={13} />
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item rightSection={<Keys keys={shortcuts.propose.keys} />} onClick={() => prefill('best')}>
            Best of model, joints and neighbours
          </Menu.Item>
          {models.length > 0 && <Menu.Label>With a trained model</Menu.Label>}
          {models.map(({ name }) => (
            <Menu.Item key={name} onClick={() => prefill({ model: name })}>
              {name}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  )
}
