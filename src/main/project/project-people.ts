// Who is in which session, and who is locked as a test set. A lock belongs to a person, so it covers all their sessions.
import { join } from 'node:path'
import type { SessionSummary } from '../../shared/api/project'
import { parseSessionJson, type SessionInfo } from '../../shared/formats/session-json'
import { formatJson } from '../../shared/formats/versioned'
import { readAs, writeAtomically } from './files'
import type { Project } from './project'

const isSameName = (a: string, b: string) => a.trim().localeCompare(b.trim(), 'en', { sensitivity: 'accent' }) === 0

/** Letter case does not tell people apart, and sessions with no subject are nobody's. */
export const sessionsOf = (subject: string, sessions: SessionSummary[]): SessionSummary[] =>
  sessions.filter((session) => subject.trim() && isSameName(session.subject, subject))

export const isLockedPerson = (subject: string, sessions: SessionSummary[]): boolean =>
  sessionsOf(subject, sessions).some(({ locked }) => locked)

export async function describeSession(project: Project, name: string, fields: Partial<SessionInfo>): Promise<void> {
  project.requireWritable()
  const path = join(project.sessionPath(name), 'session.json')
  await writeAtomically(path, formatJson({ ...(await readAs(path, parseSessionJson)), ...fields }))
  project.changed(name)
}
