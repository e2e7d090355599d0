import type { Shortcut } from './shortcut-table'

const tables = import.meta.glob<Record<string, Shortcut>>('../*/shortcuts.ts', { eager: true, import: 'default' })
const shortcuts = Object.values(tables).flatMap((table) => Object.values(table))

export const SHORTCUT_SECTIONS = [...new Set(shortcuts.map(({ section }) => section))].map((title) => ({
  title,
  shortcuts: shortcuts.filter(({ section }) => section === title),
}))
