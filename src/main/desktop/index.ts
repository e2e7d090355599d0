// The Electron shell. All that it adds to the workstation is a window, a menu and dialogs.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { app, nativeTheme, protocol } from 'electron'
import { offerSensorCommand } from '../capture/sensor-command'
import { homeFolder, recentProjects } from '../project/project-recent'
import { type Desktop, Workstation } from '../workstation'
import { pick, showFailure } from './dialogs'
import { startLog } from './log'
import { showMenu } from './menu'
import { pageFile, SCHEME } from './page'
import { createWindow, showWorkstation } from './window'

const FLUSH_LIMIT_MS = 30_000

const { positionals, values } = parseArgs({
  args: process.argv.slice(1),
  options: { 'sensor-command': { type: 'string' }, camera: { type: 'string' } },
  // Chromium has switches of its own.
  strict: false,
})
// When run from a checkout, the first word is the app's folder.
const argument = positionals[process.defaultApp ? 1 : 0]
const project = argument && resolve(argument)

async function start(): Promise<void> {
  await offerSensorCommand({ sensorCommand: values['sensor-command']?.toString(), camera: values.camera?.toString() })
  protocol.handle(SCHEME, pageFile)
  nativeTheme.themeSource = 'dark'
  const window = createWindow()
  const openProject = (path: string) => starting.then((workstation) => workstation.emit('projectWanted', path))
  const command = (id: string) => starting.then((workstation) => workstation.emit('command', id))
  // Until the page sends its own, Electron's menu would show: with outside links, and no way to the log.
  showMenu([], [], { command, openProject })
  const desktop: Desktop = {
    pick: (request, folder) => pick(window, request, folder),
    setMenu: async (sections) => showMenu(sections, await recentProjects(), { command, openProject }),
  }
  const starting: Promise<Workstation> = Workstation.start(project, desktop).catch((error) => {
    if (!project) throw error
    showFailure('The project could not be opened', error)
    return Workstation.start(undefined, desktop)
  })

  app.on('second-instance', (_event, _argv, _folder, other) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    const { project: path } = other as { project?: string }
    if (path) openProject(path)
  })
  // By now the window has closed, so no edit can follow the flush.
  app.on('will-quit', (event) => {
    event.preventDefault()
    Promise.race([starting.then((workstation) => workstation.close()), sleep(FLUSH_LIMIT_MS, null, { ref: false })])
      .catch((error) => showFailure('Some work could not be saved', error))
      .finally(() => app.exit())
  })

  const workstation = await starting
  if (!window.isDestroyed()) await showWorkstation(window, workstation)
}

startLog()
const profile = join(homeFolder(), 'window')
mkdirSync(profile, { recursive: true })
app.setPath('userData', profile)
if (app.requestSingleInstanceLock({ project })) {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
  app.on('window-all-closed', () => app.quit())
  app.on('child-process-gone', (_event, details) => console.error('A process stopped:', details))
  // An await here would hang: `ready` waits for this module to finish.
  app
    .whenReady()
    .then(start)
    .catch((error) => {
      showFailure('Limn could not start', error)
      app.exit(1)
    })
} else app.quit()
