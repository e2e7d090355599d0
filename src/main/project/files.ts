// Reading and writing whole files, so that an error names its file and a crash leaves no half of one.
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import { atFile, FileError } from '../../shared/errors'

/** What an error says after naming its file. */
export const causeOf = ({ path, message }: FileError): string => message.slice(`${path}: `.length)

export function readAs<Value>(path: string, decode: (bytes: Uint8Array) => Value): Promise<Value> {
  return atFile(path, () => decode(readFileSync(path)))
}

export async function readIfPresent<Value>(
  path: string,
  decode: (bytes: Uint8Array) => Value,
): Promise<Value | undefined> {
  return existsSync(path) ? readAs(path, decode) : undefined
}

/** A `readIfPresent` that keeps its answer, or its fault, until the file changes. */
export function keptUntilChanged<Value>(path: string, decode: (bytes: Uint8Array) => Value) {
  let kept: { changed?: number; value: Promise<Value | undefined> } | undefined
  return (): Promise<Value | undefined> => {
    const changed = statSync(path, { throwIfNoEntry: false })?.ctimeMs
    if (!kept || kept.changed !== changed) kept = { changed, value: readIfPresent(path, decode) }
    return kept.value
  }
}

export const UNFINISHED_PREFIX = '.unfinished-'
/** Windows does not replace a file while another thread or a virus scanner reads it. */
const WHILE_IN_USE = { timeout: 2000, interval: 50 }

/** Replaces the file in one step, and makes its folder. `durable: false` does not wait for the disk. */
export function writeAtomically(path: string, data: Uint8Array | string, { durable = true } = {}): Promise<void> {
  const unfinished = join(dirname(path), UNFINISHED_PREFIX + randomUUID())
  return atFile(path, async () => {
    if (!existsSync(dirname(path))) await mkdir(dirname(path), { recursive: true })
    try {
      await writeFile(unfinished, data, { flush: durable })
      await stubborn.retry.rename(WHILE_IN_USE)(unfinished, path)
    } catch (error) {
      await rm(unfinished, { force: true })
      throw error
    }
  })
}

export const frameFileName = (frame: number, extension = 'png'): string =>
  `${String(frame).padStart(6, '0')}.${extension}`

/** The numbered PNG files of a folder, by frame number in rising order. A missing folder has none. */
export async function listFrameFiles(folder: string): Promise<Map<number, string>> {
  const names = existsSync(folder) ? await atFile(folder, () => readdir(folder)) : []
  const numbered = names
    .filter((name) => /^\d+\.png$/i.test(name))
    .map((name) => [Number.parseInt(name, 10), name] as const)
  const files = new Map(numbered.sort(([a], [b]) => a - b))
  const twin = numbered.find(([frame, name]) => files.get(frame) !== name)
  if (twin) throw new FileError(join(folder, twin[1]), `${files.get(twin[0])} is frame ${twin[0]} too`)
  return files
}
