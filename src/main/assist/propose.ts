// The best single proposal for a frame, from the model, the joints and the nearest accepted frame together.
import type { Guess } from '../../shared/assist/surface'
import { withBlocks } from '../../shared/assist/vote'
import { labelsFromJoints, type Skeleton } from '../../shared/body/prefill'
import { FileError } from '../../shared/errors'
import { isLocked } from '../../shared/formats/session-json'
import { Source } from '../../shared/labels/work'
import type { Segmenter } from '../../shared/segment/segmenter'
import type { Session } from '../project/session'
import { follow, type Journey } from './propagate'
import { sight } from './sighting'

/** An accepted frame further away than this says less than the model that has learnt from it. */
const NEIGHBOURHOOD_FRAMES = 8

/**
 * `skeletons` takes the place of the sensor's in this frame. `confidence` is low wherever the sources differ. A skeleton
 * or a neighbour that cannot be read is done without; it says what is wrong when it is shown.
 */
export async function proposeLabels(
  session: Session,
  frame: number,
  segmenter: Segmenter,
  { skeletons }: { skeletons?: readonly Skeleton[] } = {},
): Promise<Guess & { sources: Uint8Array }> {
  const seeWithJoints = async (number: number) => {
    const sighting = await sight(session, number, segmenter)
    const own = (number === frame && skeletons) || (await session.readBodies(number).catch(() => []))
    const blocks = labelsFromJoints(sighting.frame, sighting.people.mask, own)
    return { ...sighting, blocks, guess: withBlocks(sighting.guess, blocks) }
  }
  const here = await seeWithJoints(frame)
  const { guess, blocks } = here

  const see = async (number: number) => (number === frame ? here : seeWithJoints(number))
  async function carryAlong({ from, frames }: Route) {
    for await (const step of follow(session, { from, frames, labels: await session.readLabels(from) }, see)) {
      if (step.frame === frame) return step.labels
    }
  }
  let carried: Uint8Array | undefined
  for (const route of routesTo(session, frame)) carried ??= await carryAlong(route).catch(ifUnreadable)

  const [labels, confidence] = [guess.labels.slice(), guess.confidence.slice()]
  const sources = new Uint8Array(labels.length)
  for (let pixel = 0; pixel < labels.length; pixel++) {
    // What the neighbour leaves unlabelled is still worth a proposal.
    if (carried?.[pixel] && carried[pixel] !== labels[pixel]) {
      labels[pixel] = carried[pixel]
      confidence[pixel] = Math.min(confidence[pixel], 255 - confidence[pixel])
      sources[pixel] = Source.Propagation
    } else if (labels[pixel]) sources[pixel] = labels[pixel] === blocks[pixel] ? Source.Blocks : Source.Model
  }
  return { labels, confidence, sources }
}

function ifUnreadable(error: unknown): undefined {
  if (!(error instanceof FileError)) throw error
}

type Route = Pick<Journey, 'from' | 'frames'>

/** From the nearest accepted frame on each side, the shorter way first. A test set's labels go nowhere. */
function routesTo(session: Session, frame: number): Route[] {
  const place = session.frames.indexOf(frame)
  const before = session.frames.slice(Math.max(0, place - NEIGHBOURHOOD_FRAMES), place + 1).reverse()
  const after = session.frames.slice(place, place + NEIGHBOURHOOD_FRAMES + 1)
  return [before, after]
    .flatMap((outwards) => {
      const steps = outwards.findIndex(
        (number) => number !== frame && session.stateOf(number) === 'accepted' && !isLocked(session.info, number),
      )
      return steps < 0 ? [] : [{ from: outwards[steps], frames: outwards.slice(0, steps).reverse() }]
    })
    .sort((a, b) => a.frames.length - b.frames.length)
}
