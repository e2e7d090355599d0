import { Checkbox, Group, Stack, Text } from '@mantine/core'
import { Import, Lock, Share } from 'lucide-react'
import type { SessionSummary } from '../../shared/api/project'
import { selectSession, useNavigation } from '../app/navigation'
import shortcuts from '../exchange/shortcuts'
import { openExport, openImport } from '../exchange/store'
import { JobProgress } from '../ui/job-progress'
import { ListRow } from '../ui/list-row'
import { Section } from '../ui/screen-layout'
import layout from '../ui/screen-layout.module.css'
import { ToolButton } from '../ui/tool-button'
import { counted } from '../ui/words'
import { SessionMenu } from './session-menu'
import { useProject } from './store'
import type { Ticks } from './ticks'

interface Props {
  /** With this, the list ticks several sessions instead of picking the current one. */
  ticks?: Ticks
  counting?: 'accepted' | 'frames'
  /** The pointer has come onto a session, which may be chosen next. */
  onApproach?(session: string): void
}

export function SessionList({ ticks, counting = 'accepted', onApproach }: Props) {
  const { sessions, bare, readOnly } = useProject()
  const current = useNavigation((place) => place.session)
  const actions = (
    <Group gap={2}>
      {!bare && !readOnly && <ToolButton icon={Import} size={26} shortcut={shortcuts.import} onClick={openImport} />}
      {sessions.length > 0 && <ToolButton icon={Share} size={26} shortcut={shortcuts.export} onClick={openExport} />}
    </Group>
  )

  return (
    <Section title="Sessions" action={actions}>
      {!sessions.length && (
        <Text size="xs" c="dimmed">
          None yet. Record one on the Capture screen, or import depth data that you have.
        </Text>
      )}
      <Stack gap={2} mx={-6} className={layout.list}>
        {sessions.map((session) => (
          <ListRow
            key={session.name}
            name={session.name}
            detail={describe(session, counting)}
            problem={session.problem}
            chosen={!ticks && session.name === current}
            onChoose={() => (ticks?.toggle ?? selectSession)(session.name)}
            onPointerEnter={() => onApproach?.(session.name)}
            before={
              ticks && (
                <Checkbox
                  aria-label={`Use ${session.name}`}
                  checked={ticks.names.includes(session.name)}
                  disabled={!!session.problem}
                  onChange={() => ticks.toggle(session.name)}
                />
              )
            }
          >
            {session.locked && <Lock size={13} role="img" aria-label="Locked as a test set" />}
            {!readOnly && <SessionMenu session={session} />}
          </ListRow>
        ))}
      </Stack>
      <JobProgress kind="add-sessions" />
    </Section>
  )
}

function describe({ name, subject, accepted, frames }: SessionSummary, counting: Props['counting']): string {
  const counts =
    counting === 'frames'
      ? counted(frames, 'frame')
      : `${accepted.toLocaleString('en')}/${frames.toLocaleString('en')} accepted`
  return subject && subject !== name ? `${counts} · ${subject}` : counts
}
