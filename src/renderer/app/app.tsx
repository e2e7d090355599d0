import { Badge, Group, Tabs, Tooltip } from '@mantine/core'
import { useDisclosure, useDocumentTitle } from '@mantine/hooks'
import { Keyboard } from 'lucide-react'
import { useEffect } from 'react'
import { RecordingBadge } from '../capture/recording-badge'
import { ExchangeDialogs } from '../exchange/dialogs'
import { ProjectMenu } from '../project/project-menu'
import { useOpenedProject, useProject } from '../project/store'
import { ConfirmDialog } from '../ui/confirm'
import { ShortcutHint } from '../ui/keys'
import { PathPicker } from '../ui/path-picker'
import { ToolButton } from '../ui/tool-button'
import classes from './app.module.css'
import { bridge } from './connection'
import { ConnectionNotice } from './connection-notice'
import { HelpSheet } from './help-sheet'
import { feedNativeMenu } from './native-menu'
import { goTo, type ScreenName, useNavigation } from './navigation'
import { RunningJobs } from './running-jobs'
import { ScreenBoundary } from './screen-boundary'
import { SCREENS, useLoadedScreens } from './screens'
import { listenForShortcuts, useShortcuts } from './shortcut-table'
import shortcuts from './shortcuts'

if (bridge) feedNativeMenu()

export function App() {
  const opened = useOpenedProject(({ view }) => view !== undefined)
  useEffect(listenForShortcuts, [])
  return (
    <>
      {opened && <Frame />}
      <PathPicker />
      <ConfirmDialog />
      <ConnectionNotice />
    </>
  )
}

function Frame() {
  const screen = useNavigation((place) => place.screen)
  const Screen = useLoadedScreens((loaded) => loaded[screen])
  const [helping, help] = useDisclosure()
  useShortcuts(shortcuts, {
    ...Object.fromEntries(SCREENS.map(({ name }) => [name, () => goTo(name)])),
    help: help.open,
  })
  return (
    <Tabs
      className={classes.frame}
      variant="pills"
      color="dark.5"
      keepMounted={false}
      value={screen}
      onChange={(name) => goTo(name as ScreenName)}
    >
      <header className={classes.header}>
        <ProjectTitle />
        <Tabs.List aria-label="Screens">
          {SCREENS.map(({ name, Icon }) => (
            <Tooltip
              key={name}
              label={<ShortcutHint {...shortcuts[name]} />}
              openDelay={900}
              disabled={name === screen}
            >
              <Tabs.Tab value={name} className={classes.tab} leftSection={<Icon size={15} />}>
                {shortcuts[name].label}
              </Tabs.Tab>
            </Tooltip>
          ))}
        </Tabs.List>
        <Group justify="flex-end" gap="xs" wrap="nowrap">
          <RecordingBadge />
          <RunningJobs />
          <ToolButton icon={Keyboard} shortcut={shortcuts.help} onClick={help.open} />
        </Group>
      </header>
      <main>
        {SCREENS.map(({ name }) => (
          <Tabs.Panel key={name} value={name} h="100%">
            <ScreenBoundary>{name === screen && Screen && <Screen />}</ScreenBoundary>
          </Tabs.Panel>
        ))}
      </main>
      <ExchangeDialogs />
      {helping && <HelpSheet onClose={help.close} />}
    </Tabs>
  )
}

function ProjectTitle() {
  const { name, readOnly } = useProject()
  useDocumentTitle(`${name} – Limn`)
  return (
    <Group gap="xs" wrap="nowrap">
      <ProjectMenu />
      {readOnly && (
        <Tooltip label={`Nothing can be saved, as ${readOnly}`}>
          <Badge color="yellow" variant="light" size="sm">
            Read-only
          </Badge>
        </Tooltip>
      )}
    </Group>
  )
}
