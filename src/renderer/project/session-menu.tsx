import { Menu } from '@mantine/core'
import { Lock, LockOpen, Pencil, Trash2, UserRound } from 'lucide-react'
import { useState } from 'react'
import type { SessionSummary } from '../../shared/api/project'
import { selectSession, useNavigation } from '../app/navigation'
import { MoreMenu } from '../ui/more-menu'
import { NameDialog } from '../ui/name-dialog'
import { moveToTrash, project, useProject } from './store'
import { carryTicks } from './ticks'

export function SessionMenu({ session: { name, subject, locked, problem } }: { session: SessionSummary }) {
  const { bare, sessions } = useProject()
  const [asking, setAsking] = useState<'name' | 'subject'>()
  const close = () => setAsking(undefined)
  const item = { folder: 'sessions', name } as const

  async function rename(to: string) {
    const wasCurrent = useNavigation.getState().session === name
    const renamed = await project.rename({ ...item, to })
    carryTicks(name, renamed)
    if (wasCurrent) selectSession(renamed)
  }

  return (
    <>
      <MoreMenu name={name}>
        <Menu.Item leftSection={<Pencil size={14} />} disabled={bare} onClick={() => setAsking('name')}>
          Rename…
        </Menu.Item>
        <Menu.Item leftSection={<UserRound size={14} />} disabled={!!problem} onClick={() => setAsking('subject')}>
          Set subject…
        </Menu.Item>
        <Menu.Item
          leftSection={locked ? <LockOpen size={14} /> : <Lock size={14} />}
          disabled={!!problem}
          onClick={() => project.lockPerson({ session: name, locked: !locked })}
        >
          {locked ? 'Unlock this person' : 'Lock this person as a test set'}
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item color="red" leftSection={<Trash2 size={14} />} disabled={bare} onClick={() => moveToTrash(item)}>
          Move to trash
        </Menu.Item>
      </MoreMenu>
      {asking === 'name' && (
        <NameDialog title="Rename session" label="Name" initial={name} onSave={rename} onClose={close} />
      )}
      {asking === 'subject' && (
        <NameDialog
          title={`Who is in “${name}”?`}
          label="Subject"
          initial={subject}
          suggestions={[...new Set(sessions.map((other) => other.subject))].filter(Boolean)}
          onSave={(typed) => project.setSubject({ session: name, subject: typed })}
          onClose={close}
        />
      )}
    </>
  )
}
