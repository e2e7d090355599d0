import { SHORTCUT_SECTIONS } from './all-shortcuts'
import { shell } from './shell'
import { runShortcut, useBindings } from './shortcut-table'

const SETTLE_MS = 50

/** Keeps the desktop's menu in step with the shortcuts that apply. */
export function feedNativeMenu(): void {
  let timer: number | undefined
  const send = () => {
    const bound = new Set(useBindings.getState().map(({ shortcut }) => shortcut.id))
    shell.setMenu(
      SHORTCUT_SECTIONS.map(({ title, shortcuts }) => ({
        title,
        commands: shortcuts.map(({ id, label, keys }) => ({ id, label, key: keys[0], enabled: bound.has(id) })),
      })),
    )
  }
  useBindings.subscribe(() => {
    clearTimeout(timer)
    timer = window.setTimeout(send, SETTLE_MS)
  })
  shell.on('command', runShortcut)
}
