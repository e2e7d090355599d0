// The built main and preload, against a fake `electron`.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInThisContext } from 'node:vm'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { installedPath } from '../../../src/main/installation'
import { createProject } from '../../../src/main/project/project'
import { createClient } from '../../../src/shared/api/client'
import { projectApi } from '../../../src/shared/api/project'
import { shellApi } from '../../../src/shared/api/shell'
import { scratchFolder } from '../../support/folders'
import { installedCopy } from '../../support/installed'

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 })
// Each copy of the package listens for signals.
process.setMaxListeners(0)
const { argv } = process
const printError = console.error
afterEach(() => {
  process.argv = argv
  console.error = printError
})

async function newProject() {
  const path = join(scratchFolder(), 'R&D')
  await createProject(path)
  return path
}

async function start(project?: string, { first = true, home = scratchFolder() } = {}) {
  const root = installedCopy({ 'index.js': readFileSync(installedPath('tests/support/fake-electron.js'), 'utf8') })
  const electron = await import(join(root, 'node_modules/electron/index.js'))
  electron.script.first = first
  process.env.LIMN_HOME = home
  process.argv = ['limn', '--no-sandbox', ...(project ? [project] : [])]
  console.error = () => {}
  await import(join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).main))
  electron.becomeReady()
  const quit = async () => {
    if (electron.seen.exitCode === undefined) electron.app.quit()
    await until(() => expect(electron.seen.exitCode).toBe(0))
  }
  onTestFinished(quit)
  if (first) await until(() => expect(electron.seen.windows[0].url).toBeDefined())
  return { ...electron, window: electron.seen.windows[0], home, quit }
}

/** Runs the preload as a sandboxed window does: as a script that can require nothing but `electron`. */
function openPage({ window, ipcMain }, url = window.url) {
  const world = {}
  const electron = {
    contextBridge: { exposeInMainWorld: (name, value) => Object.assign(world, { [name]: value }) },
    ipcRenderer: {
      on: (channel, listener) => window.toPage.on(channel, listener),
      send: (channel, message) =>
        ipcMain.emit(channel, { sender: window.webContents, senderFrame: { url } }, structuredClone(message)),
    },
  }
  const preload = runInThisContext(`(require) => {${readFileSync(window.options.webPreferences.preload)}\n}`)
  preload((name) => (name === 'electron' ? electron : expect.unreachable(`The preload requires ${name}`)))
  const { connect } = createClient(world.limn)
  return { project: connect(projectApi), shell: connect(shellApi) }
}

test('opens a guarded window on the project, and answers its page alone', async () => {
  const path = await newProject()
  const desktop = await start(path)
  const { window, seen, emit } = desktop
  expect(window.options).toMatchObject({
    name: expect.any(String),
    windowStatePersistence: true,
    webPreferences: { sandbox: true, contextIsolation: true },
  })
  expect(window.openWindow()).toEqual({ action: 'deny' })
  expect(await new Promise((resolve) => window.ask(window.webContents, 'media', resolve))).toBe(false)
  expect(window.isPermitted(window.webContents, 'media')).toBe(false)
  expect([window.checksSpelling, window.dictionaries]).toEqual([false, []])
  expect(emit(window.webContents, 'will-navigate', { url: 'https://other.example/' })).toBe(false)
  expect(emit(window.webContents, 'will-navigate', { url: window.url })).toBe(true)

  const fetchPage = (file) => seen.handlers.app(new Request(new URL(file, window.url)))
  const [, script] = /src="(.+?\.js)"/.exec(await (await fetchPage('index.html')).text())
  expect((await fetchPage(script)).headers.get('Content-Type')).toBe('text/javascript')
  expect((await fetchPage('..%2fmain%2fcli.js')).status).toBe(404)

  const answered = vi.fn()
  openPage(desktop, 'app://other/index.html').shell.listFolder().then(answered)
  for (let load = 0; load < 2; load++) {
    expect((await openPage(desktop).project.view()).path).toBe(path)
    await window.webContents.reload()
  }
  expect(answered).not.toHaveBeenCalled()
})

test('has native dialogs, and a menu with the shortcuts and recent projects', async () => {
  const [path, other] = [await newProject(), await newProject()]
  const desktop = await start(path)
  const { seen, script } = desktop
  expect(JSON.stringify(seen.menu)).toContain('Show the log file')
  const { shell } = openPage(desktop)

  expect(await shell.pick({ kind: 'save', title: 'Export', name: 'm.limn' })).toEqual([])
  script.picked = other
  expect(await shell.pick({ kind: 'folder', title: 'Open' })).toEqual([other])
  expect(seen.dialogs).toMatchObject([
    { defaultPath: join(path, '../m.limn') },
    { properties: expect.arrayContaining(['openDirectory']) },
  ])

  await shell.openProject(other)
  const commands = ['mod+shift+Z', 'ArrowLeft', '+', '?'].map((key) => ({ id: key, label: key, key, enabled: true }))
  await shell.setMenu([
    { title: 'Label', commands },
    { title: 'Live', commands: [{ ...commands[0], enabled: false }] },
  ])
  const menu = (label, items = seen.menu) => items.find((item) => item.label === label)?.submenu
  expect(menu('Live')).toBeUndefined()
  const commanded = new Promise((resolve) => shell.on('command', resolve))
  menu('Label')[1].click()
  expect(await commanded).toBe('ArrowLeft')

  const recent = menu('Open recent', menu('File'))
  expect(recent.map(({ label }) => label)).toEqual([other, path].map((each) => each.replace('&', '&&')))
  recent[1].click()
  expect(await new Promise((resolve) => shell.on('projectWanted', resolve))).toBe(path)
})

test('a second instance hands over its project and quits', async () => {
  const [path, other] = [await newProject(), await newProject()]
  const second = await start(other, { first: false })
  expect(second.seen).toMatchObject({ windows: [], exitCode: 0 })

  const first = await start(path)
  const { shell } = openPage(first)
  first.emit(first.app, 'second-instance', {}, [], '', second.seen.lockData)
  expect(await new Promise((resolve) => shell.on('projectWanted', resolve))).toBe(other)
  expect(first.window.focused).toBe(true)
})

test('closes the project before it exits, and explains and logs what goes wrong', async () => {
  const path = await newProject()
  const first = await start(path)
  expect(first.emit(first.window, 'query-session-end')).toBe(false)
  expect(first.seen.exitCode).toBeUndefined()
  await until(() => expect(first.seen.exitCode).toBe(0))
  expect(existsSync(join(path, '.lock'))).toBe(false)

  const next = await start(join(path, 'missing'), { home: first.home })
  expect(next.seen.errorBoxes).toEqual([expect.stringContaining('missing: no such folder')])
  expect((await openPage(next).project.view()).path).toBe(path)
  const reload = vi.spyOn(next.window, 'loadURL')
  next.script.button = 1
  next.emit(next.window.webContents, 'render-process-gone', {}, { reason: 'oom' })
  // A question that held up the process would cost a recording its frames.
  expect(reload).not.toHaveBeenCalled()
  await until(() => expect(reload).toHaveBeenCalled())
  expect(readFileSync(join(first.home, 'limn.log'), 'utf8')).toMatch(/no such folder.*The window stopped: oom/s)
})
