import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bodiesFromParts } from '../../shared/body/joints-from-parts'
import type { Body } from '../../shared/body/skeleton'
import { type PostureTag, parsePostureTags } from '../../shared/formats/posture-tags'
import type { PostureFrame } from '../../shared/posture/examples'
import { nearestBody, poseOf } from '../../shared/posture/pose'
import type { ReportProgress } from '../../shared/progress'
import type { Segmenter } from '../../shared/segment/segmenter'
import { readIfPresent } from '../project/files'
import type { Session } from '../project/session'

export interface FrameChoice {
  /** Reads a session's untagged frames too. */
  untagged?: boolean
  /** Finds joints from depth even where the session has the sensor's skeleton. */
  fromDepth?: boolean
  /** Leaves out the locked test set, as whatever learns must. */
  unlocked?: boolean
}

export const tagsPath = (sessionPath: string): string => join(sessionPath, 'postures.csv')

export const readTags = async (sessionPath: string): Promise<PostureTag[]> =>
  (await readIfPresent(tagsPath(sessionPath), parsePostureTags)) ?? []

let starter: Promise<Segmenter> | undefined

/** The sensor's skeletons where the session has them, else joints found from depth by the starter model. */
async function bodiesIn(session: Session, number: number, fromDepth = false): Promise<Body[]> {
  if (!fromDepth && existsSync(join(session.path, 'skeleton.csv'))) return session.readBodies(number)
  const { loadSegmenter } = await import('../segment/models')
  const { sight } = await import('../assist/sighting')
  starter ??= loadSegmenter()
  const { frame, people, guess } = await sight(session, number, await starter)
  return bodiesFromParts(frame, guess.labels, people)
}

export async function sessionFrames(
  session: Session,
  choice: FrameChoice,
  report: ReportProgress,
): Promise<PostureFrame[]> {
  const tags = new Map<number, PostureTag[]>()
  for (const tag of await readTags(session.path)) tags.set(tag.frame, [...(tags.get(tag.frame) ?? []), tag])
  const numbers = session.frames.filter((frame) => choice.untagged || tags.has(frame))
  const frames: PostureFrame[] = []
  for (const [place, frame] of numbers.entries()) {
    report({ stage: 'Reading skeletons', done: place / numbers.length })
    const bodies = await bodiesIn(session, frame, choice.fromDepth)
    const nearest = nearestBody(bodies)?.id
    const postures = new Map(tags.get(frame)?.map(({ body = nearest, posture }) => [body, posture]))
    const ids = new Set([...bodies.map(({ id }) => id), ...postures.keys()])
    for (const body of ids.size ? ids : [undefined]) {
      const pose = poseOf(bodies.find(({ id }) => id === body)?.joints ?? {})
      frames.push({
        subject: session.info.subject,
        session: session.name,
        frame,
        body,
        posture: postures.get(body),
        pose,
      })
    }
  }
  return frames
}
