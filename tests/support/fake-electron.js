// Stands in for the `electron` package. It is strict where Electron is: a member that it lacks, a call made at the
// wrong side of `ready` and a message to a closed window all throw, and messages are copied.
import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'

export const seen = { schemes: [], handlers: {}, windows: [], errorBoxes: [], dialogs: [], paths: {} }
/** What the test decides: whether this is the only instance, and what the user does in a dialog. */
export const script = { first: true, picked: undefined, button: 0 }

function must(condition, rule) {
  if (!condition) throw new Error(`Electron would refuse this: ${rule}`)
}

const strict = (name, target) =>
  new Proxy(target, {
    get(_, key) {
      must(key in target || typeof key === 'symbol' || key === 'then', `${name}.${String(key)} is not faked`)
      return target[key]
    },
  })
const emitter = (name, members) => strict(name, Object.assign(new EventEmitter(), members))

/** Returns whether the event went unprevented. */
export function emit(target, name, details = {}, ...more) {
  let prevented = false
  const preventDefault = () => {
    prevented = true
  }
  target.emit(name, { ...details, preventDefault }, ...more)
  return !prevented
}

let ready = false
let announceReady
const whenReady = new Promise((resolve) => {
  announceReady = resolve
})

/** Electron is ready only after the entry module has finished. */
export function becomeReady() {
  ready = true
  announceReady()
}

export const app = emitter('app', {
  whenReady: () => whenReady,
  setPath(name, path) {
    must(!ready && existsSync(path), 'a path is set before ready, to a folder that exists')
    seen.paths[name] = path
  },
  requestSingleInstanceLock(data) {
    seen.lockData = structuredClone(data)
    return script.first
  },
  quit() {
    for (const window of seen.windows) window.destroy()
    if (emit(app, 'will-quit')) app.exit()
  },
  exit(code = 0) {
    seen.exitCode = code
  },
})

export const protocol = strict('protocol', {
  registerSchemesAsPrivileged(schemes) {
    must(!ready && !seen.schemes.length, 'schemes are registered once, before ready')
    seen.schemes = schemes
  },
  handle(scheme, handler) {
    must(ready, 'protocol.handle comes after ready')
    seen.handlers[scheme] = handler
  },
})

export const ipcMain = emitter('ipcMain', {})
export const nativeTheme = strict('nativeTheme', { themeSource: 'system' })
export const shell = strict('shell', { showItemInFolder: (path) => must(existsSync(path), 'no such file to show') })

export class BrowserWindow extends EventEmitter {
  destroyed = false
  focused = false
  /** The page's end of the IPC. */
  toPage = new EventEmitter()

  constructor(options) {
    super()
    must(ready, 'a window comes after ready')
    for (const path of [options.webPreferences.preload, options.icon]) must(isAbsolute(path) && existsSync(path), path)
    this.options = options
    this.webContents = emitter('webContents', {
      session: strict('session', {
        setPermissionRequestHandler: (ask) => Object.assign(this, { ask }),
        setPermissionCheckHandler: (isPermitted) => Object.assign(this, { isPermitted }),
        setSpellCheckerLanguages: (dictionaries) => Object.assign(this, { dictionaries }),
        setSpellCheckerEnabled: (checksSpelling) => Object.assign(this, { checksSpelling }),
      }),
      setWindowOpenHandler: (openWindow) => Object.assign(this, { openWindow }),
      reload: () => this.loadURL(this.url),
      send: (channel, message) => {
        must(!this.destroyed, 'the window is closed')
        setImmediate(() => this.toPage.emit(channel, {}, structuredClone(message)))
      },
    })
    seen.windows.push(this)
  }

  async loadURL(url) {
    const scheme = new URL(url).protocol.slice(0, -1)
    must(seen.schemes.find((each) => each.scheme === scheme)?.privileges.standard, 'the scheme must be standard')
    must((await seen.handlers[scheme](new Request(url))).ok, `${url} does not load`)
    this.toPage.removeAllListeners()
    emit(this.webContents, 'did-navigate', {}, url)
    this.url = url
  }

  isDestroyed = () => this.destroyed
  isMinimized = () => false

  focus() {
    this.focused = true
  }

  destroy() {
    this.destroyed = true
  }
}

const ACCELERATOR =
  /^((CmdOrCtrl|shift|alt)\+)*([!-*,-~]|F\d+|Plus|Space|Enter|Escape|Left|Right|Up|Down|Home|End|Page(Up|Down)|Delete|Backspace|Tab)$/

function checkItem({ label, role, type, accelerator, submenu = [] }) {
  must(label || role || type, 'a menu item has a label, a role or a type')
  must(accelerator === undefined || ACCELERATOR.test(accelerator), `${accelerator} is no accelerator`)
  submenu.forEach(checkItem)
}

export const Menu = strict('Menu', {
  buildFromTemplate(template) {
    template.forEach(checkItem)
    return template
  },
  setApplicationMenu(menu) {
    seen.menu = menu
  },
})

function showDialog(window, options) {
  must(window instanceof BrowserWindow, 'a dialog belongs to a window')
  seen.dialogs.push(options)
  return { canceled: !script.picked }
}

export const dialog = strict('dialog', {
  showOpenDialog: async (...args) => ({ ...showDialog(...args), filePaths: script.picked ? [script.picked] : [] }),
  showSaveDialog: async (...args) => ({ ...showDialog(...args), filePath: script.picked ?? '' }),
  showMessageBox: async (...args) => showDialog(...args) && { response: script.button },
  showMessageBoxSync: (...args) => showDialog(...args) && script.button,
  showErrorBox: (title, text) => seen.errorBoxes.push(`${title}: ${text}`),
})
