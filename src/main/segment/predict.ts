import type { DepthFrame } from '../../shared/depth/frame'
import { findPeople, type People } from '../../shared/depth/people'
import type { Passes } from '../../shared/segment/passes'
import { type Segmentation, Segmenter } from '../../shared/segment/segmenter'
import { frameTrade, type Place } from '../jobs/over-frames'
import { peopleHints } from '../project/people'
import type { Session } from '../project/session'

export interface Prediction extends Segmentation {
  frame: DepthFrame
  people: People
  /** From the decoded depth image to its labels, finding the people included. */
  milliseconds: number
}

/** The parts of a stored frame, from its depth alone: the skeleton is not read. */
export async function predictFrame(segmenter: Segmenter, session: Session, number: number): Promise<Prediction> {
  const frame = await session.readFrame(number)
  const hints = await peopleHints(session, number, { useSkeleton: false })
  const began = performance.now()
  const people = findPeople(frame, hints)
  const segmentation = segmenter.segment(frame, people)
  return { ...segmentation, frame, people, milliseconds: performance.now() - began }
}

/** Predicts each frame with the model that is its setup, and keeps what `digest` makes of the prediction. */
export const predictionTrade = <Result>(
  name: string,
  digest: (prediction: Prediction, place: Place) => Result | Promise<Result>,
) =>
  frameTrade(name, (model: Passes) => {
    const segmenter = new Segmenter(model)
    return async (place: Place) => digest(await predictFrame(segmenter, place.session, place.frame), place)
  })
