import { Button, Group, Menu, Modal, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { ArchiveRestore, ChevronDown, FolderInput, FolderOpen, FolderPlus, PersonStanding } from 'lucide-react'
import logo from '../app/logo.svg'
import { shell } from '../app/shell'
import { useShortcuts } from '../app/shortcut-table'
import { useQuery } from '../app/use-query'
import { Keys } from '../ui/keys'
import { addSessionFolder, newProject, openProject } from './actions'
import shortcuts from './shortcuts'
import { project, useProject } from './store'

const ICONS = {
  create: FolderPlus,
  open: FolderOpen,
  sample: PersonStanding,
  addSession: FolderInput,
  trash: ArchiveRestore,
}

export function ProjectMenu() {
  const { name, path, bare, readOnly, deleted } = useProject()
  const { data: recent = [] } = useQuery(() => shell.recentProjects(), [])
  const others = recent.filter((other) => other !== path)
  const [trashShown, trash] = useDisclosure()
  const actions = {
    create: newProject,
    open: openProject,
    sample: () => shell.openSample(),
    addSession: bare || readOnly ? undefined : addSessionFolder,
    trash: deleted.length && !readOnly ? trash.open : undefined,
  }
  useShortcuts(shortcuts, actions)

  return (
    <>
      <Menu position="bottom-start" width={320}>
        <Menu.Target>
          <Button
            variant="subtle"
            color="gray"
            px={6}
            fz="sm"
            aria-label={`Project: ${name}`}
            leftSection={<img src={logo} alt="" width={24} height={24} />}
            rightSection={<ChevronDown size={14} />}
          >
            {name}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {(Object.keys(actions) as (keyof typeof actions)[]).map((action) => {
            const Icon = ICONS[action]
            return (
              <Menu.Item
                key={action}
                leftSection={<Icon size={15} />}
                rightSection={<Keys keys={shortcuts[action].keys} />}
                disabled={!actions[action]}
                onClick={actions[action]}
              >
                {shortcuts[action].label}
              </Menu.Item>
            )
          })}
          {others.length > 0 && <Menu.Label mt="xs">Recent</Menu.Label>}
          {others.map((other) => (
            <Menu.Item key={other} title={other} onClick={() => shell.openProject(other)}>
              {other.split(/[/\\]/).at(-1)}
              <Text size="xs" c="dimmed" truncate w={285}>
                {other}
              </Text>
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Modal
        opened={trashShown && deleted.length > 0}
        onClose={trash.close}
        onExitTransitionEnd={trash.close}
        title="Trash"
      >
        <Stack gap="xs">
          {deleted.map((item) => (
            <Group key={item.id} wrap="nowrap">
              <Text size="sm" truncate flex={1}>
                {item.name}
              </Text>
              <Text size="xs" c="dimmed">
                {item.folder === 'sessions' ? 'Session' : 'Model'}, deleted {item.id.slice(0, 10)}
              </Text>
              <Button variant="default" aria-label={`Restore ${item.name}`} onClick={() => project.restore(item.id)}>
                Restore
              </Button>
            </Group>
          ))}
          <Text size="xs" c="dimmed" mt="xs">
            Limn never erases these. To free the space, remove the project’s “trash” folder.
          </Text>
        </Stack>
      </Modal>
    </>
  )
}
