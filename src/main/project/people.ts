// The people of stored frames, and the files of a session that help to find them:
// people.json (floor, depth range, clicks), empty-room.png (as depth/) and people/NNNNNN.png (painted masks).
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { DepthFrame } from '../../shared/depth/frame'
import type { PeopleHints } from '../../shared/depth/hints'
import { findPeople, type People } from '../../shared/depth/people'
import { atFile } from '../../shared/errors'
import { formatPeopleJson, type PeopleSettings, parsePeopleJson } from '../../shared/formats/people-json'
import type { ImageSize } from '../../shared/formats/png'
import { readIfPresent, writeAtomically } from './files'
import { decodeBytePng } from './png-decoder'
import { encodeGreyPng } from './png-encoder'
import { emptyRoomPath, type Session } from './session'

type Folder = { path: string }

export const peopleSettingsPath = ({ path }: Folder) => join(path, 'people.json')

/** The one way that a stored frame gets its people. Whatever is scored as working from depth alone uses no skeleton. */
export async function peopleIn(
  session: Session,
  frameNumber: number,
  frame: DepthFrame,
  options: { useSkeleton: boolean },
): Promise<People> {
  return findPeople(frame, await peopleHints(session, frameNumber, options))
}

/** The reading half of `peopleIn`, for callers that time `findPeople` or run it on another thread. */
export async function peopleHints(
  session: Session,
  frameNumber: number,
  { useSkeleton }: { useSkeleton: boolean },
): Promise<PeopleHints> {
  const { floor, depthRange, picks } = await readPeopleSettings(session)
  return {
    floor,
    depthRange,
    picks: picks?.filter(({ frame = frameNumber }) => frame === frameNumber),
    emptyRoomMm: await session.readEmptyRoom(),
    painted: await readPaintedPeople(session, frameNumber),
    bodies: useSkeleton ? await session.readBodies(frameNumber) : undefined,
  }
}

export async function readPeopleSettings(session: Folder): Promise<PeopleSettings> {
  return (await readIfPresent(peopleSettingsPath(session), parsePeopleJson)) ?? {}
}

export const writePeopleSettings = (session: Folder, settings: PeopleSettings): Promise<void> =>
  writeAtomically(peopleSettingsPath(session), formatPeopleJson(settings))

export const readPaintedPeople = (session: Session, frameNumber: number): Promise<Uint8Array | undefined> =>
  readIfPresent(session.framePath('people', frameNumber), (bytes) => decodeBytePng(bytes, session.camera))

/** A mask with nothing painted removes the file. */
export async function writePaintedPeople(session: Session, frameNumber: number, painted: Uint8Array): Promise<void> {
  const path = session.framePath('people', frameNumber)
  if (painted.some(Boolean)) return writeAtomically(path, await encodeGreyPng(painted, session.camera))
  return atFile(path, () => rm(path, { force: true }))
}

/** `depth` is in the session's own units. */
export const writeEmptyRoom = async (session: Folder & { camera: ImageSize }, depth: Uint16Array): Promise<void> =>
  writeAtomically(emptyRoomPath(session), await encodeGreyPng(depth, session.camera))
