import { app, BrowserWindow, ipcMain } from 'electron'
import { IPC_CHANNEL } from '../../shared/api/bridge'
import { installedPath } from '../installation'
import type { Workstation } from '../workstation'
import { confirm, confirmAtOnce, showFailure } from './dialogs'
import { isOwnPage, PAGE_URL } from './page'

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    title: 'Limn',
    icon: installedPath('resources/icon.png'),
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: '#191c23',
    webPreferences: {
      preload: installedPath('out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
    },
  })
  const page = window.webContents
  // A session fetches its dictionaries from outside, even when its window checks no spelling.
  page.session.setSpellCheckerLanguages([])
  page.session.setSpellCheckerEnabled(false)
  page.session.setPermissionCheckHandler(() => false)
  page.session.setPermissionRequestHandler((_page, _permission, allow) => allow(false))
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-navigate', (event) => isOwnPage(event.url) || event.preventDefault())
  page.on(
    'will-prevent-unload',
    (event) => confirmAtOnce(window, 'Some work is unsaved or still under way.', 'Leave') && event.preventDefault(),
  )
  page.on('preload-error', (_event, _path, error) => showFailure('The window could not start', error))
  page.on('did-fail-load', (_event, _code, cause, url) => console.error('Could not load', url, cause))
  page.on('console-message', ({ level, message }) => level === 'error' && console.error('Window:', message))
  page.on('render-process-gone', async (_event, { reason }) => {
    console.error('The window stopped:', reason)
    if (window.isDestroyed()) return
    const message = `The window stopped (${reason}). All that it showed as saved is safe.`
    if ((await confirm(window, message, 'Reload')) && !window.isDestroyed()) page.reload()
  })
  // Windows shuts down without a quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    app.quit()
  })
  return window
}

export async function showWorkstation(window: BrowserWindow, workstation: Workstation): Promise<void> {
  const page = window.webContents
  let deliver: (message: Uint8Array) => void
  ipcMain.on(IPC_CHANNEL, ({ sender, senderFrame }, message) => {
    if (sender === page && isOwnPage(senderFrame?.url)) deliver(message)
  })
  const attach = () =>
    workstation.attach({
      channel: {
        send: (message) => window.isDestroyed() || page.send(IPC_CHANNEL, message),
        receive(listener) {
          deliver = listener
        },
      },
      dismiss: (reason) => reason === 'malformed' && console.error('The window sent something that is no call'),
    })
  attach()
  // A reloaded page is a new visitor.
  page.on('did-navigate', attach)
  await window.loadURL(PAGE_URL).catch((error) => {
    // Closing or reloading the window while it loads is no fault.
    if (!window.isDestroyed() && error.code !== 'ERR_ABORTED') throw error
  })
}
