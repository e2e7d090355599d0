// Who is in which session, and who is locked as a test set. A lock belongs to a person, so it covers all their sessions.
import type { SessionSummary } from '../../shared/api/project'
import type { SessionInfo } from '../../shared/formats/session-json'
import { personKey } from '../../shared/subject'
import type { Project } from './project'
import { amendSession } from './session-writer'

/** Sessions with no subject are nobody's. */
export const sessionsOf = (subject: string, sessions: SessionSummary[]): SessionSummary[] =>
  sessions.filter((session) => personKey(subject) && personKey(session.subject) === personKey(subject))

export const isLockedPerson = (subject: string, sessions: SessionSummary[]): boolean =>
  sessionsOf(subject, sessions).some(({ locked }) => locked)

export async function describeSession(project: Project, name: string, fields: Partial<SessionInfo>): Promise<void> {
  project.requireWritable()
  await amendSession(project.sessionPath(name), fields)
  project.changed(name)
}
