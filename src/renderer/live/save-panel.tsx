import { Button, Text } from '@mantine/core'
import { useState } from 'react'
import { goTo } from '../app/navigation'
import { useShortcuts } from '../app/shortcut-table'
import { useCapture, useSubject } from '../capture/store'
import { SubjectInput } from '../capture/subject-input'
import { useProject } from '../project/store'
import { ShortcutHint } from '../ui/keys'
import { Section } from '../ui/screen-layout'
import shortcuts from './shortcuts'
import { live } from './use-live-frames'

export function SavePanel({ frameId }: { frameId?: number }) {
  const isReplay = useCapture((view) => view?.source?.kind === 'replay')
  const { readOnly } = useProject()
  const [saved, setSaved] = useState<{ session: string; frame: number }>()
  const save =
    frameId === undefined || readOnly
      ? undefined
      : async () => setSaved(await live.save({ id: frameId, subject: useSubject.getState() }))
  useShortcuts(shortcuts, { save })
  return (
    <Section title="Correct a mistake">
      {!isReplay && <SubjectInput />}
      <Button variant="default" disabled={!save} onClick={save}>
        <ShortcutHint label="Save this frame" keys={shortcuts.save.keys} />
      </Button>
      <Text size="xs" c="dimmed" role="status" style={{ overflowWrap: 'anywhere' }}>
        {saved
          ? `Saved as frame ${saved.frame} of “${saved.session}”.`
          : 'It is kept with its prediction as a proposal, to correct and train on.'}
      </Text>
      {saved && (
        <Button variant="light" onClick={() => goTo('label', saved)}>
          Correct it now
        </Button>
      )}
    </Section>
  )
}
