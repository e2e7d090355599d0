// Reading frames and working out proposals for them, which is too slow for the main thread.

import { statSync } from 'node:fs'
import type { Recorded, Thumbnail } from '../../shared/api/label'
import { blocksOf } from '../../shared/body/blocks'
import { labelsFromJoints } from '../../shared/body/prefill'
import { findPeople } from '../../shared/depth/people'
import { messageOf } from '../../shared/errors'
import { DEFAULT_FRAMES_PER_SECOND } from '../../shared/formats/times-csv'
import { type Proposal, Source } from '../../shared/labels/work'
import { Segmenter } from '../../shared/segment/segmenter'
import { thumbnailOf } from '../../shared/view/thumbnail'
import { peopleHints } from '../project/people'
import { Session } from '../project/session'
import { loadSegmentationModel, STARTER_MODEL_PATH } from '../segment/models'
import { predictFrame } from '../segment/predict'

export interface FrameAddress {
  path: string
  frame: number
}

const sessions = new Map<string, Session>()

/** A session is opened again only when it has grown, as one does that frames are saved to. */
export async function sessionAt({ path, frame }: FrameAddress): Promise<Session> {
  const known = sessions.get(path)
  const session = known && frame <= (known.frames.at(-1) ?? -1) ? known : await Session.open(path)
  sessions.set(path, session)
  return session
}

export const forgetSession = (path: string): void => void sessions.delete(path)

/** A damaged table or correction does not keep the frame from being labelled. */
export async function readRecorded(address: FrameAddress): Promise<Recorded> {
  const session = await sessionAt(address)
  const frame = await session.readFrame(address.frame)
  let problem: string | undefined
  const note = (error: unknown) => {
    problem ??= messageOf(error)
    return undefined
  }
  const bodies = (await session.readBodies(address.frame).catch(note)) ?? []
  const hints = await peopleHints(session, address.frame, { useSkeleton: false }).catch(note)
  const seconds = (await session.secondsAt(address.frame).catch(note)) ?? address.frame / DEFAULT_FRAMES_PER_SECOND
  return { frame, people: findPeople(frame, { ...hints, bodies }), bodies, seconds, problem }
}

export async function readThumbnail(address: FrameAddress): Promise<Thumbnail> {
  const { frame, people } = await readRecorded(address)
  const { labels } = await (await sessionAt(address)).readWork(address.frame)
  return thumbnailOf({ frame, people, labels })
}

let loaded: { version: string; segmenter: Segmenter } | undefined

async function segmenterAt(path = STARTER_MODEL_PATH): Promise<Segmenter> {
  const version = `${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}`
  if (loaded?.version !== version) loaded = { version, segmenter: new Segmenter(await loadSegmentationModel(path)) }
  return loaded.segmenter
}

/** Blocks from the joints, as corrected if they have been. With no joints, or with `modelPath`, a model's parts. */
export async function prefillProposal(address: FrameAddress, modelPath?: string): Promise<Proposal> {
  const { frame, people, bodies } = await readRecorded(address)
  const { figures = bodies } = await (await sessionAt(address)).readWork(address.frame)
  if (!modelPath && figures.some(({ joints }) => blocksOf(joints).length)) {
    return { labels: labelsFromJoints(frame, people.mask, figures), sources: Source.Blocks }
  }
  return { labels: (await segmenterAt(modelPath)).segment(frame, people).labels, sources: Source.Model }
}

/** As the model is scored: from depth alone. */
export async function predictLabels(address: FrameAddress, modelPath: string): Promise<Uint8Array> {
  return (await predictFrame(await segmenterAt(modelPath), await sessionAt(address), address.frame)).labels
}
