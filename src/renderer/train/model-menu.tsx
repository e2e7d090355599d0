import { Menu } from '@mantine/core'
import { Import, Pencil, Share, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { followRenamedModel } from '../live/choices'
import { moveToTrash, project, useProject } from '../project/store'
import { MoreMenu } from '../ui/more-menu'
import { NameDialog } from '../ui/name-dialog'
import { notifyDone } from '../ui/notices'
import { pickPaths } from '../ui/pick-path'
import { ToolButton } from '../ui/tool-button'

export function ImportModelButton({ onImported }: { onImported(name: string): void }) {
  async function importModel() {
    const [path] = await pickPaths({ kind: 'file', title: 'Import a model', extensions: ['limn'] })
    if (!path) return
    const name = await project.importModel(path)
    onImported(name)
    notifyDone(`Imported “${name}”`)
  }
  return !useProject().readOnly && <ToolButton icon={Import} size={26} label="Import a model…" onClick={importModel} />
}

async function exportModel(name: string): Promise<void> {
  const [to] = await pickPaths({ kind: 'save', title: 'Export the model', name: `${name}.limn`, extensions: ['limn'] })
  if (!to) return
  await project.exportModel({ name, to })
  notifyDone(`Wrote ${to}`)
}

export function ModelMenu({ name, onRenamed }: { name: string; onRenamed?(name: string): void }) {
  const fixed = Boolean(useProject().readOnly)
  const [renaming, setRenaming] = useState(false)
  const item = { folder: 'models', name } as const
  async function rename(to: string) {
    const renamed = await project.rename({ ...item, to })
    followRenamedModel(name, renamed)
    onRenamed?.(renamed)
  }
  return (
    <>
      <MoreMenu name={name}>
        <Menu.Item leftSection={<Pencil size={14} />} disabled={fixed} onClick={() => setRenaming(true)}>
          Rename…
        </Menu.Item>
        <Menu.Item leftSection={<Share size={14} />} onClick={() => exportModel(name)}>
          Export…
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item color="red" leftSection={<Trash2 size={14} />} disabled={fixed} onClick={() => moveToTrash(item)}>
          Move to trash
        </Menu.Item>
      </MoreMenu>
      {renaming && (
        <NameDialog
          title="Rename model"
          label="Name"
          initial={name}
          onSave={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  )
}
