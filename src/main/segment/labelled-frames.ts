// Which frames have labels, and reading them as training examples.
import { isLocked } from '../../shared/formats/session-json'
import type { Origin } from '../../shared/learn/splits'
import type { ReportProgress } from '../../shared/progress'
import { type Example, examplesIn } from '../../shared/segment/examples'
import { personKey } from '../../shared/subject'
import { peopleIn } from '../project/people'
import type { Session } from '../project/session'

export interface LabelledFrame {
  session: Session
  frame: number
  state: 'accepted' | 'proposed'
  /** Part of the test set, so never trained on. */
  locked: boolean
}

/** Session by session, in frame order. Only folders are listed; no image is read. */
export async function listLabelledFrames(sessions: readonly Session[]): Promise<LabelledFrame[]> {
  // Locking a session locks its person: their other sessions would leak them into training.
  const lockedPeople = sessions.flatMap(({ info }) => (info.locked && personKey(info.subject)) || [])
  const lists = sessions.map(async (session) => {
    const entry = (state: LabelledFrame['state']) => (frame: number) => ({
      session,
      frame,
      state,
      locked: isLocked(session.info, frame) || lockedPeople.includes(personKey(session.info.subject)),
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

export async function readExamples({
  session,
  frame: number,
  state,
}: Pick<LabelledFrame, 'session' | 'frame' | 'state'>): Promise<Example[]> {
  const frame = await session.readFrame(number)
  const labels = await session.readLabels(number, state === 'accepted' ? 'labels' : 'drafts')
  return examplesIn(frame, await peopleIn(session, number, frame, { useSkeleton: false }), labels)
}

export async function readAllExamples(frames: readonly LabelledFrame[], report: ReportProgress): Promise<Example[]> {
  const examples = []
  for (const [index, frame] of frames.entries()) {
    report({ stage: 'Reading frames', done: index / frames.length })
    examples.push(...(await readExamples(frame)))
  }
  return examples
}

export const pathsOf = (sessions: readonly Session[]): string => sessions.map((session) => session.path).join(', ')
