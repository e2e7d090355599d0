import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bodiesFromParts } from '../../shared/body/joints-from-parts'
import type { Body } from '../../shared/body/skeleton'
import { type PostureTag, parsePostureTags } from '../../shared/formats/posture-tags'
import { matchBodies } from '../../shared/live/steady-bodies'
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

async function bodiesFromDepth(session: Session, number: number): Promise<Body[]> {
  const { loadSegmenter } = await import('../segment/models')
  const { sight } = await import('../assist/sighting')
  starter ??= loadSegmenter()
  const { frame, people, guess } = await sight(session, number, await starter)
  return bodiesFromParts(frame, guess.labels, people)
}

/** The people that a frame's tags can be about, and the one that a tag with no body means. */
async function bodiesIn(session: Session, number: number, fromDepth = false) {
  const withNearest = (bodies: Body[], among = bodies) => ({ bodies, nearest: nearestBody(among)?.id })
  if (!existsSync(join(session.path, 'skeleton.csv'))) return withNearest(await bodiesFromDepth(session, number))
  const tracked = await session.readBodies(number)
  if (!fromDepth) return withNearest(tracked)
  // Tags go by the sensor's ids, and depth numbers people in an order of its own.
  const found = await bodiesFromDepth(session, number)
  if (!tracked.some(({ joints }) => joints.Spine))
    return withNearest(found.map((body) => ({ ...body, id: `untracked ${body.id}` })))
  const matches = matchBodies(found, tracked)
  return withNearest(
    tracked.map((body) => ({ id: body.id, joints: matches.get(body)?.joints ?? {} })),
    tracked,
  )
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
    const { bodies, nearest } = await bodiesIn(session, frame, choice.fromDepth)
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
