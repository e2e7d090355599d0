import type { Origin } from '../../shared/learn/splits'
import type { Session } from '../project/session'
import { testSetOf } from '../project/test-set'

export interface LabelledFrame {
  session: Session
  frame: number
  state: 'accepted' | 'proposed'
  /** Part of the test set, so never trained on. */
  locked: boolean
}

/** Session by session, in frame order. Only folders are listed; no image is read. */
export async function listLabelledFrames(sessions: readonly Session[]): Promise<LabelledFrame[]> {
  const isLocked = testSetOf(sessions)
  const lists = sessions.map(async (session) => {
    const entry = (state: LabelledFrame['state']) => (frame: number) => ({
      session,
      frame,
      state,
      locked: isLocked(session, frame),
    })
    const frames = [
      ...(await session.acceptedFrames()).map(entry('accepted')),
      ...(await session.proposedFrames()).map(entry('proposed')),
    ]
    return frames.sort((a, b) => a.frame - b.frame)
  })
  return (await Promise.all(lists)).flat()
}

export const originOf = ({ session }: LabelledFrame): Origin => ({
  subject: session.info.subject,
  session: session.path,
})

export const pathsOf = (sessions: readonly Session[]): string => sessions.map((session) => session.path).join(', ')
