// Turning what a user typed into a file name that means the same on every system.
import { existsSync, readdirSync } from 'node:fs'

/** Leaves room for a number and an extension within the 255 bytes that disks allow. */
const MAX_NAME_BYTES = 200

export function safeFileName(typed: string): string {
  const plain = typed.normalize().replace(/[/\\:*?"<>|\p{Cc}]/gu, '-')
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MAX_NAME_BYTES))
  const name = plain.slice(0, read).replace(/^[.\s]+|[.\s]+$/g, '') || 'Untitled'
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name
}

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])

export const byName = new Intl.Collator('en', { numeric: true }).compare

/** The safe name, numbered if the folder has it already in any letter case. */
export function unusedName(folder: string, typed: string, extension = ''): string {
  const taken = new Set(namesIn(folder).map((name) => name.normalize().toLowerCase()))
  const wanted = safeFileName(typed)
  let name = wanted
  for (let count = 2; taken.has((name + extension).toLowerCase()); count++) name = `${wanted} ${count}`
  return name
}
