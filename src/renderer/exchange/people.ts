import type { SessionSummary } from '../../shared/api/project'
import { personKey } from '../../shared/subject'

/** Each person once, however their name was typed. */
export const peopleIn = (sessions: SessionSummary[]): string[] =>
  [...new Map(sessions.map(({ subject }) => [personKey(subject), subject])).values()].filter(personKey)
