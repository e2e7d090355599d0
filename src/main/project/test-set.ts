import { readFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { isLocked, parseSessionJson, type SessionInfo } from '../../shared/formats/session-json'
import { personKey } from '../../shared/subject'
import { namesIn } from './project-names'
import type { Session } from './session'

/** One that cannot be read is reported by the project's list and by `limn check`. */
function infoAt(path: string): SessionInfo[] {
  try {
    return [parseSessionJson(readFileSync(join(path, 'session.json')))]
  } catch {
    return []
  }
}

/** The keys of those who are locked in these sessions, or in any other of a project that one of them lies in. */
export function lockedPeople(sessions: readonly Session[]): Set<string> {
  const parents = new Set(sessions.map(({ path }) => dirname(resolve(path))))
  const beside = [...parents]
    .filter((parent) => basename(parent) === 'sessions')
    .flatMap((parent) => namesIn(parent).flatMap((name) => infoAt(join(parent, name))))
  const infos = [...sessions.map(({ info }) => info), ...beside]
  return new Set(infos.flatMap(({ locked, subject }) => (locked && personKey(subject)) || []))
}

/** Tells the frames that are never learnt from. Locking a session locks its person, or their others would leak them. */
export function testSetOf(sessions: readonly Session[]): (session: Session, frame: number) => boolean {
  const people = lockedPeople(sessions)
  return ({ info }, frame) => isLocked(info, frame) || people.has(personKey(info.subject))
}
