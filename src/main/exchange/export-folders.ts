// Which folder of an export each frame goes into.
import { posix } from 'node:path'
import { FileError } from '../../shared/errors'
import { holdOut } from '../../shared/learn/splits'
import { personKey } from '../../shared/subject'
import type { Session } from '../project/session'

export interface Batch {
  session: Session
  frames: number[]
  /** Within the export, with `/`. */
  folder: string
}

export type IsLocked = (session: Session, frame: number) => boolean

/** Those named and those locked; with neither, those that training would hold out. Each is named once. */
export function testPeopleOf(batches: Batch[], named: string[], opened: Session[]): string[] {
  const origins = batches.map(({ session }) => ({ subject: session.info.subject, session: session.path }))
  const unnamed = origins.find(({ subject }) => !personKey(subject))
  if (unnamed) {
    throw new FileError(unnamed.session, 'a split by person needs to know who was recorded; give it a subject')
  }
  const people = new Map(origins.map(({ subject }) => [personKey(subject), subject] as const).reverse())
  const everyone = [...people.values()].sort()
  const stranger = named.find((name) => !people.has(personKey(name)))
  if (stranger !== undefined) {
    throw new Error(`no frame to export is of "${stranger}"; the people are ${everyone.join(', ')}`)
  }
  const among = (names: string[]) => everyone.filter((person) => names.map(personKey).includes(personKey(person)))
  const chosen = among([...named, ...opened.flatMap(({ info }) => (info.locked ? [info.subject] : []))])
  const tested = chosen.length ? chosen : among(holdOut(origins).names)
  if (!tested.length || tested.length === people.size) throw new Error('a split by person needs people on both sides')
  return tested
}

/** The locked frames of someone who is trained on fit neither side: `test/` holds only people who were never seen. */
export function splitBatches(batches: Batch[], testPeople: string[], isLocked: IsLocked): Batch[] {
  const tested = new Set(testPeople.map(personKey))
  return batches.flatMap(({ session, frames, folder }) => {
    const sideOf = (frame: number) => {
      if (tested.has(personKey(session.info.subject))) return 'test'
      return isLocked(session, frame) ? 'locked' : 'train'
    }
    return [...new Set(frames.map(sideOf))].map((side) => ({
      session,
      frames: frames.filter((frame) => sideOf(frame) === side),
      folder: posix.join(side, folder),
    }))
  })
}

export function refuseSharedFolders(batches: Batch[]): void {
  // Most disks take two names that differ only in case for one.
  const folders = batches.map(({ folder }) => folder.toLowerCase())
  const twin = batches.find((_, place) => folders.indexOf(folders[place]) !== place)
  if (twin) throw new FileError(twin.session.path, 'another session has the same name; export them one by one')
}
