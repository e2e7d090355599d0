// The frame in hand and the range: what state they are in, and what can be done to them.
import { Badge, Button, Group, Tooltip } from '@mantine/core'
import { Check, Lock } from 'lucide-react'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { JobProgress } from '../ui/job-progress'
import { ShortcutHint } from '../ui/keys'
import { Section } from '../ui/screen-layout'
import { prefill, selectAll, settle, useSettling } from './actions'
import { FramesMenu } from './frames-menu'
import { Makers } from './makers'
import { PrefillButton } from './prefill-button'
import { PropagateButton } from './propagate-button'
import { Scope } from './scope'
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
