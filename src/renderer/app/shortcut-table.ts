// One table of shortcuts for the keyboard, the tooltips, the native menu and the help sheet.
// Each folder's shortcuts.ts holds its section.
import { useEffect, useEffectEvent } from 'react'
import { create } from 'zustand'

export interface Shortcut {
  id: string
  section: string
  label: string
  /** As in `KeyboardEvent.key`, after any of `mod+`, `alt+` and `shift+`. The first is the one shown. */
  keys: string[]
}

export function defineShortcuts<Name extends string>(
  section: string,
  entries: Record<Name, Pick<Shortcut, 'keys' | 'label'>>,
): Record<Name, Shortcut> {
  const named = Object.entries<Pick<Shortcut, 'keys' | 'label'>>(entries)
  return Object.fromEntries(
    named.map(([name, entry]) => [name, { ...entry, section, id: `${section}/${name}` }]),
  ) as Record<Name, Shortcut>
}

interface Binding {
  shortcut: Shortcut
  run(): void
}

/** The shortcuts that do something at the moment. Of two with one key, the later wins. */
export const useBindings = create<Binding[]>(() => [])

/** Binds shortcuts for as long as the component is shown. One with no action is left free. */
export function useShortcuts<Name extends string>(
  table: Record<Name, Shortcut>,
  actions: Partial<Record<NoInfer<Name>, () => unknown>>,
): void {
  const run = useEffectEvent((name: Name) => actions[name]?.())
  const bound = (Object.keys(actions) as Name[]).filter((name) => actions[name]).join()
  useEffect(() => {
    const names = (bound ? bound.split(',') : []) as Name[]
    const added: Binding[] = names.map((name) => ({ shortcut: table[name], run: () => void run(name) }))
    useBindings.setState((all) => [...all, ...added], true)
    return () => useBindings.setState((all) => all.filter((binding) => !added.includes(binding)), true)
  }, [table, bound])
}

export const runShortcut = (id: string): void =>
  useBindings
    .getState()
    .findLast(({ shortcut }) => shortcut.id === id)
    ?.run()

/** Layouts differ in which of Shift and AltGr a digit or a sign needs, so for those only the character counts. */
function matches(keys: string, event: KeyboardEvent): boolean {
  const key = keys.replace(/\w+\+/g, '')
  if (key.toLowerCase() !== (event.key === ' ' ? 'space' : event.key?.toLowerCase())) return false
  const isSign = /^[^a-z]$/i.test(key)
  const holdsMod = event.metaKey || (event.ctrlKey && !event.altKey)
  if (holdsMod !== keys.includes('mod+')) return false
  return isSign || (event.shiftKey === keys.includes('shift+') && event.altKey === keys.includes('alt+'))
}

const TAKES_ALL_KEYS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [role=dialog], [role=menu]'
const TAKES_ARROWS = 'input, [role=slider]'
const TAKES_ENTER = 'button, a, input, summary'

/** Whether the focus was last moved by Tab. A button that was merely clicked leaves Enter and Space to shortcuts. */
let tabbing = false

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null
  if (within(TAKES_ALL_KEYS)) return true
  if (key === 'Enter' || key === ' ') return tabbing && within(TAKES_ENTER)
  return /^(Arrow|Home|End|Page)/.test(key) && tabbing && within(`${TAKES_ARROWS}, [role=tab]`)
}

function onKeyDown(event: KeyboardEvent): void {
  tabbing ||= event.key === 'Tab'
  if (belongsToControl(event)) return
  const binding = useBindings.getState().findLast(({ shortcut }) => shortcut.keys.some((key) => matches(key, event)))
  if (!binding) return
  event.preventDefault()
  // Or the button that was last clicked would get a focus ring.
  if (!tabbing && event.target instanceof HTMLButtonElement) event.target.blur()
  if (event.key !== 'Escape') event.stopPropagation()
  binding.run()
}

/** Returns the undo. */
export function listenForShortcuts(): () => void {
  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  const onPointerDown = () => {
    tabbing = false
  }
  addEventListener('keydown', onKeyDown, options)
  addEventListener('pointerdown', onPointerDown, options)
  return () => listening.abort()
}
