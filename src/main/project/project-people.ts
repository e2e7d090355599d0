// Who is in which session, and who is locked as a test set. A lock belongs to a person, so it covers all their sessions.
import { join } from 'node:path'
import type { SessionSummary } from '../../shared/api/project'
import { parseSessionJson, type SessionInfo } from '../../shared/formats/session-json'
import { formatJson } from '../../shared/formats/versioned'
import { personKey } from '../../shared/subject'
import { readAs, writeAtomically } from './files'
import type { Project } from './project'

/** Sessions with no subject are nobody's. */
export const sessionsOf = (subject: string, sessions: SessionSummary[]): SessionSummary[] =>
  sessions.filter((session) => personKey(subject) && personKey(session.subject) === personKey(subject))

export const isLockedPerson = (subject: string, sessions: SessionSummary[]): boolean =>
  sessionsOf(subject, sessions).some(({ locked }) => locked)

export async function describeSession(project: Project, name: string, fields: Partial<SessionInfo>): Promise<void> {
  project.requireWritable()
  const path = join(project.sessionPath(name), 'session.json')
  await writeAtomically(path, formatJson({ ...(await readAs(path, parseSessionJson)), ...fields }))
  project.changed(name)
}
