import { Checkbox, Stack, Text, UnstyledButton } from '@mantine/core'
import { FolderInput, Lock, TriangleAlert } from 'lucide-react'
import type { SessionSummary } from '../../shared/api/project'
import { selectSession, useNavigation } from '../app/navigation'
import { JobProgress } from '../ui/job-progress'
import { notifyError } from '../ui/notices'
import classes from '../ui/row.module.css'
import { Section } from '../ui/screen-layout'
import { ToolButton } from '../ui/tool-button'
import { addSessionFolder } from './actions'
import { SessionMenu } from './session-menu'
import shortcuts from './shortcuts'
import { useProject } from './store'

interface Props {
  /** With this, the list ticks several sessions instead of picking the current one. */
  ticks?: { names: string[]; toggle(name: string): void }
}

export function SessionList({ ticks }: Props) {
  const { sessions, bare, readOnly } = useProject()
  const current = useNavigation((place) => place.session)
  const add = <ToolButton icon={FolderInput} size={26} shortcut={shortcuts.addSession} onClick={addSessionFolder} />

  function choose({ name, problem }: SessionSummary) {
    if (problem) notifyError(problem)
    else (ticks?.toggle ?? selectSession)(name)
  }

  return (
    <Section title="Sessions" action={!bare && !readOnly && add}>
      {!sessions.length && (
        <Text size="xs" c="dimmed">
          None yet. Record one on the Capture screen, or add one that you have.
        </Text>
      )}
      <Stack gap={2} mx={-6} mah="38vh" style={{ overflowY: 'auto' }}>
        {sessions.map((session) => (
          <div key={session.name} className={classes.row} data-chosen={!ticks && session.name === current}>
            {ticks && (
              <Checkbox
                aria-label={`Use ${session.name}`}
                checked={ticks.names.includes(session.name)}
                disabled={!!session.problem}
                onChange={() => choose(session)}
              />
            )}
            <UnstyledButton
              flex={1}
              miw={0}
              title={session.problem ?? session.name}
              tabIndex={ticks && !session.problem ? -1 : undefined}
              aria-current={!ticks && session.name === current}
              onClick={() => choose(session)}
            >
              <Text span display="block" size="sm" fw={500} truncate>
                {session.name}
              </Text>
              <Text span display="block" fz={11.5} c={session.problem ? 'red.4' : 'dimmed'} truncate>
                {describe(session)}
              </Text>
            </UnstyledButton>
            {session.problem && <TriangleAlert size={14} color="var(--mantine-color-red-4)" />}
            {session.locked && <Lock size={13} role="img" aria-label="Locked as a test set" />}
            {!readOnly && <SessionMenu session={session} />}
          </div>
        ))}
      </Stack>
      <JobProgress kind="add-sessions" />
    </Section>
  )
}

function describe({ name, subject, accepted, frames, problem }: SessionSummary): string {
  if (problem) return 'Damaged: click for the cause'
  const counts = `${accepted.toLocaleString('en')}/${frames.toLocaleString('en')} accepted`
  return subject && subject !== name ? `${counts} · ${subject}` : counts
}
