// Reading frames and finding their people, which is too slow for the main thread.
import type { Recorded, Thumbnail } from '../../shared/api/label'
import { findPeople } from '../../shared/depth/people'
import { messageOf } from '../../shared/errors'
import { shadingOf } from '../../shared/view/shading'
import { thumbnailOf } from '../../shared/view/thumbnail'
import { peopleHints } from '../project/people'
import { Session } from '../project/session'

export interface FrameAddress {
  path: string
  frame: number
}

/** An open session holds its whole table of skeletons. */
const KEPT_SESSIONS = 8

const sessions = new Map<string, Promise<Session>>()

/** A session is opened again only when it has grown, as one does that frames are saved to. */
export async function sessionAt({ path, frame }: FrameAddress): Promise<Session> {
  const known = await sessions.get(path)?.catch(() => undefined)
  if (known && frame <= (known.frames.at(-1) ?? -1)) return known
  const opening = Session.open(path)
  sessions.set(path, opening)
  for (const oldest of [...sessions.keys()].slice(0, -KEPT_SESSIONS)) sessions.delete(oldest)
  return opening
}

/** The part of reading a session's first frame that grows with its length. */
export async function prepareSession(path: string): Promise<void> {
  await (await sessionAt({ path, frame: 0 })).readBodies(0)
}

export const forgetSession = (path: string): void => void sessions.delete(path)

/** A damaged table or correction does not keep the frame from being labelled. */
export async function readScene(address: FrameAddress): Promise<Omit<Recorded, 'shading'>> {
  const session = await sessionAt(address)
  const frame = await session.readFrame(address.frame)
  let problem: string | undefined
  const note = (error: unknown) => {
    problem ??= messageOf(error)
    return undefined
  }
  const bodies = (await session.readBodies(address.frame).catch(note)) ?? []
  const hints = await peopleHints(session, address.frame, { useSkeleton: false }).catch(note)
  return { frame, people: findPeople(frame, { ...hints, bodies }), bodies, problem }
}

export async function readRecorded(address: FrameAddress): Promise<Recorded> {
  const scene = await readScene(address)
  return { ...scene, shading: shadingOf(scene.frame) }
}

export async function readThumbnail(address: FrameAddress): Promise<Thumbnail> {
  const { frame, people } = await readScene(address)
  const { labels } = await (await sessionAt(address)).readWork(address.frame)
  return thumbnailOf({ frame, people, labels })
}
