import { Button, Menu, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import {
  ArchiveRestore,
  ChevronDown,
  FolderInput,
  FolderOpen,
  FolderPlus,
  Import,
  type LucideIcon,
  PersonStanding,
  Share,
} from 'lucide-react'
import { useEvent } from '../app/connection'
import logo from '../app/logo.svg'
import { shell } from '../app/shell'
import { runShortcut, type Shortcut, useBindings, useShortcuts } from '../app/shortcut-table'
import { useQuery } from '../app/use-query'
import exchangeShortcuts from '../exchange/shortcuts'
import { fileNameOf } from '../exchange/store'
import { Keys } from '../ui/keys'
import { addSessionFolder, chooseProject, newProject, openProject, openSample } from './actions'
import shortcuts from './shortcuts'
import { useProject } from './store'
import { TrashDialog } from './trash-dialog'

export function ProjectMenu() {
  const { name, path, bare, readOnly } = useProject()
  const { data: recent = [] } = useQuery(() => shell.recentProjects(), [])
  const others = recent.filter((other) => other !== path)
  const [trashShown, trash] = useDisclosure()
  useEvent(shell, 'projectWanted', openProject)
  useShortcuts(shortcuts, {
    create: newProject,
    open: chooseProject,
    sample: openSample,
    addSession: bare || readOnly ? undefined : addSessionFolder,
    trash: readOnly ? undefined : trash.open,
  })

  return (
    <>
      <Menu position="bottom-start" width={320}>
        <Menu.Target>
          <Button
            variant="subtle"
            color="gray"
            px={6}
            fz="sm"
            title={path}
            aria-label={`Project: ${name}`}
            leftSection={<img src={logo} alt="" width={24} height={24} />}
            rightSection={<ChevronDown size={14} />}
          >
            {name}
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah="85vh" style={{ overflowY: 'auto' }}>
          <Command icon={FolderPlus} shortcut={shortcuts.create} />
          <Command icon={FolderOpen} shortcut={shortcuts.open} />
          <Command icon={PersonStanding} shortcut={shortcuts.sample} />
          <Menu.Divider />
          <Command icon={FolderInput} shortcut={shortcuts.addSession} />
          <Command icon={Import} shortcut={exchangeShortcuts.import} />
          <Command icon={Share} shortcut={exchangeShortcuts.export} />
          <Command icon={ArchiveRestore} shortcut={shortcuts.trash} />
          {others.length > 0 && <Menu.Label mt="xs">Recent</Menu.Label>}
          {others.map((other) => (
            <Menu.Item key={other} title={other} onClick={() => openProject(other)}>
              {fileNameOf(other)}
              <Text size="xs" c="dimmed" truncate w={275}>
                {other}
              </Text>
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {trashShown && <TrashDialog onClose={trash.close} />}
    </>
  )
}

function Command({ icon: Icon, shortcut: { id, label, keys } }: { icon: LucideIcon; shortcut: Shortcut }) {
  const isBound = useBindings((bindings) => bindings.some(({ shortcut }) => shortcut.id === id))
  return (
    <Menu.Item
      leftSection={<Icon size={15} />}
      rightSection={<Keys keys={keys} />}
      disabled={!isBound}
      onClick={() => runShortcut(id)}
    >
      {label}
    </Menu.Item>
  )
}
