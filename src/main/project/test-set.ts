import { isLocked } from '../../shared/formats/session-json'
import { personKey } from '../../shared/subject'
import type { Session } from './session'

/** Tells the frames that are never learnt from. Locking a session locks its person, or their others would leak them. */
export function testSetOf(sessions: readonly Session[]): (session: Session, frame: number) => boolean {
  const people = sessions.flatMap(({ info }) => (info.locked && personKey(info.subject)) || [])
  return ({ info }, frame) => isLocked(info, frame) || people.includes(personKey(info.subject))
}
