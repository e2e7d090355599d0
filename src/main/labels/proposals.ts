// Working out proposals, on a frame reader's thread.
import { statSync } from 'node:fs'
import { blocksOf } from '../../shared/body/blocks'
import { labelsFromJoints } from '../../shared/body/prefill'
import { type Proposal, Source } from '../../shared/labels/work'
import type { Passes } from '../../shared/segment/passes'
import { Segmenter } from '../../shared/segment/segmenter'
import { type Journey, type Propagated, propagate } from '../assist/propagate'
import { proposeLabels } from '../assist/propose'
import { loadSegmenter } from '../segment/models'
import { predictFrame } from '../segment/predict'
import { type FrameAddress, readScene, sessionAt } from './frame-reader'

/** The model that learns from accepted frames. With no `passes`, it is still the starter model. */
export interface LearntModel {
  version: number
  passes?: Passes
}

/** Keeps the latest segmenter, since making one takes longer than using it. */
function segmenterSlot() {
  let kept: { version: unknown; segmenter: Segmenter } | undefined
  return async (version: unknown, load: () => Segmenter | Promise<Segmenter>) => {
    if (!kept || kept.version !== version) kept = { version, segmenter: await load() }
    return kept.segmenter
  }
}

const [learntSlot, savedSlot] = [segmenterSlot(), segmenterSlot()]

const segmenterOf = ({ version, passes }: LearntModel): Promise<Segmenter> =>
  learntSlot(version, () => (passes ? new Segmenter(passes) : loadSegmenter()))

const segmenterAt = (path: string): Promise<Segmenter> =>
  savedSlot(`${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}`, () => loadSegmenter(path))

/** From the joints, as corrected if they have been. Nothing where they make no block. */
export async function blocksProposal(address: FrameAddress): Promise<Proposal | undefined> {
  const { frame, people, bodies } = await readScene(address)
  const { figures = bodies } = await (await sessionAt(address)).readWork(address.frame)
  if (!figures.some(({ joints }) => blocksOf(joints).length)) return undefined
  return { labels: labelsFromJoints(frame, people.mask, figures), sources: Source.Blocks }
}

/** As the model is scored: from depth alone. */
export async function modelProposal(address: FrameAddress, modelPath: string): Promise<Proposal> {
  const { labels } = await predictFrame(await segmenterAt(modelPath), await sessionAt(address), address.frame)
  return { labels, sources: Source.Model }
}

export async function bestProposal(address: FrameAddress, model: LearntModel) {
  const session = await sessionAt(address)
  const { figures } = await session.readWork(address.frame)
  return proposeLabels(session, address.frame, await segmenterOf(model), { skeletons: figures })
}

let travelling: AsyncGenerator<Propagated> | undefined

/** Its frames are then asked for one by one, so that none is made before the last is saved. */
export async function startJourney(path: string, journey: Journey, model: LearntModel): Promise<void> {
  const session = await sessionAt({ path, frame: journey.frames.reduce((a, b) => Math.max(a, b), journey.from) })
  travelling = propagate(session, journey, await segmenterOf(model))
}

export const nextOfJourney = async (): Promise<Propagated | undefined> => (await travelling?.next())?.value
