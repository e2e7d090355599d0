import { type MenuItemConstructorOptions as Item, Menu, shell } from 'electron'
import type { MenuSection } from '../../shared/api/shell'
import { logPath } from './log'

interface Actions {
  command(id: string): void
  openProject(path: string): void
}

const isMac = process.platform === 'darwin'
const SEPARATOR: Item = { type: 'separator' }

/** A lone ampersand would mark the next letter as an access key. */
const asText = (label: string) => label.replaceAll('&', '&&')

/** The page handles the keys, and the menu only shows them. macOS cannot, and would take plain keys from text fields. */
function acceleratorOf(key?: string): string | undefined {
  if (isMac && !key?.startsWith('mod+')) return undefined
  return key?.replace('mod+', 'CmdOrCtrl+').replace('Arrow', '').replace(/\+$/, 'Plus')
}

/** File and View are always there; the other sections of the shortcut table come and go with their screens. */
export function showMenu(sections: MenuSection[], recent: string[], actions: Actions): void {
  const itemsOf = (title: string): Item[] =>
    (sections.find((section) => section.title === title)?.commands ?? []).map(({ id, label, key, enabled }) => ({
      label: asText(label),
      enabled,
      accelerator: acceleratorOf(key),
      registerAccelerator: false,
      click: () => actions.command(id),
    }))
  const recentItems = recent.map((path): Item => ({ label: asText(path), click: () => actions.openProject(path) }))
  const ofScreen = sections
    .filter(({ title, commands }) => title !== 'File' && title !== 'View' && commands.some(({ enabled }) => enabled))
    .map(({ title }): Item => ({ label: asText(title), submenu: itemsOf(title) }))
  const onMac = (item: Item) => (isMac ? [item] : [])

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onMac({ role: 'appMenu' }),
      {
        label: 'File',
        submenu: [
          ...itemsOf('File'),
          { label: 'Open recent', enabled: recent.length > 0, submenu: recentItems },
          SEPARATOR,
          { role: isMac ? 'close' : 'quit' },
        ],
      },
      ...onMac({ role: 'editMenu' }),
      { label: 'View', submenu: [...itemsOf('View'), SEPARATOR, { role: 'reload' }, { role: 'togglefullscreen' }] },
      ...ofScreen,
      ...onMac({ role: 'windowMenu' }),
      {
        role: 'help',
        submenu: [
          { label: 'Show the log file', click: () => shell.showItemInFolder(logPath) },
          { role: 'toggleDevTools' },
        ],
      },
    ]),
  )
}
