import { ActionIcon, ColorSwatch, Menu, Stack, Text, TextInput } from '@mantine/core'
import { Pencil, Plus, Trash2, Undo2 } from 'lucide-react'
import { type FormEvent, useEffect, useRef, useState } from 'react'
import { MOST_NAME_LETTERS } from '../../shared/api/postures'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { confirm } from '../ui/confirm'
import { ListRow } from '../ui/list-row'
import { MoreMenu } from '../ui/more-menu'
import { NameDialog } from '../ui/name-dialog'
import { Problem } from '../ui/notices'
import { Section } from '../ui/screen-layout'
import { ToolButton } from '../ui/tool-button'
import { counted } from '../ui/words'
import shortcuts from './shortcuts'
import { choose, isPosture, type PostureList, postures, useChoices } from './store'

async function rename(from: string, to?: string): Promise<void> {
  await postures.rename({ from, to })
  const named = useChoices.getState().named.flatMap((name) => (name === from ? (to ?? []) : name))
  choose({ named: [...new Set(named)], posture: to })
}

export function PostureListPanel({ list, chosen, problems, canUndo }: PostureList) {
  const { readOnly } = useProject()
  const rows = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (chosen?.name) rows.current?.querySelector('[data-chosen=true]')?.scrollIntoView({ block: 'nearest' })
  }, [chosen?.name])
  const undo = () => postures.undo()
  const step = (by: number) => chosen && choose({ posture: list.at((list.indexOf(chosen) + by) % list.length)?.name })
  useShortcuts(shortcuts, {
    previousPosture: () => step(-1),
    nextPosture: () => step(1),
    undo: canUndo ? undo : undefined,
  })
  return (
    <Section
      title="Postures"
      action={<ToolButton icon={Undo2} size={26} shortcut={shortcuts.undo} disabled={!canUndo} onClick={undo} />}
    >
      {problems.map((problem) => (
        <Problem key={problem}>{problem}</Problem>
      ))}
      {!list.length && (
        <Text size="xs" c="dimmed">
          Name the postures to tell apart, such as “arms up”.
        </Text>
      )}
      <Stack ref={rows} gap={2} mx={-6} mah="calc(100vh - 510px)" style={{ overflowY: 'auto' }}>
        {list.map(({ name, frames, people, colour }) => (
          <ListRow
            key={name}
            name={name}
            detail={frames ? `${counted(frames, 'frame')} · ${counted(people, 'person', 'people')}` : 'No frames yet'}
            chosen={name === chosen?.name}
            onChoose={() => choose({ posture: name })}
            before={<ColorSwatch color={colour} size={10} withShadow={false} />}
          >
            {!readOnly && <PostureMenu name={name} />}
          </ListRow>
        ))}
      </Stack>
      {!readOnly && <NewPosture taken={list.map(({ name }) => name)} />}
    </Section>
  )
}

function NewPosture({ taken }: { taken: string[] }) {
  const [typed, setTyped] = useState('')
  function add(event: FormEvent) {
    event.preventDefault()
    const name = typed.trim()
    if (!name) return
    const known = taken.find(isPosture(name))
    choose(known ? { posture: known } : { posture: name, named: [...useChoices.getState().named, name] })
    setTyped('')
  }
  return (
    <form onSubmit={add}>
      <TextInput
        aria-label="New posture"
        placeholder="New posture"
        maxLength={MOST_NAME_LETTERS}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        rightSection={
          <ActionIcon type="submit" size="sm" variant="subtle" color="gray" aria-label="Add the posture">
            <Plus size={14} />
          </ActionIcon>
        }
      />
    </form>
  )
}

function PostureMenu({ name }: { name: string }) {
  const [renaming, setRenaming] = useState(false)
  async function remove() {
    const text = 'Its tags come off in every session. The recordings stay.'
    if (await confirm({ title: `Remove “${name}”?`, text, action: 'Remove' })) await rename(name)
  }
  return (
    <>
      <MoreMenu name={name}>
        <Menu.Item leftSection={<Pencil size={14} />} onClick={() => setRenaming(true)}>
          Rename…
        </Menu.Item>
        <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={remove}>
          Remove…
        </Menu.Item>
      </MoreMenu>
      {renaming && (
        <NameDialog
          title="Rename posture"
          label="Name"
          initial={name}
          onSave={(to) => rename(name, to.trim())}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  )
}
