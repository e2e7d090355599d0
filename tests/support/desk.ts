import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { Desk } from '../../src/renderer/label/desk'

/** Resolves once the desk's state meets `condition`. */
export function until(desk, condition) {
  return new Promise<void>((resolve) => {
    const check = () => {
      if (!condition(desk.state)) return
      stop()
      resolve()
    }
    const stop = desk.store.subscribe(check)
    check()
  })
}

export const arrived = (desk) => until(desk, ({ open, place }) => place && open?.place.frame === place.frame)
export const saved = (desk) => until(desk, ({ busy }) => !busy)

/** The Label screen without its page. */
export async function openDesk(label, session: string, frame?: number) {
  const desk = new Desk(label)
  await desk.openSession(session, frame)
  await arrived(desk)
  return desk
}

/** Every file of a session but its depth, by its path within. */
export function filesOf(session: string) {
  const files = readdirSync(session, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const paths = files
    .map((file) => relative(session, join(file.parentPath, file.name)))
    .filter((path) => !path.startsWith('depth'))
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(session, path), 'base64')]))
}
