import type { Sighting } from '../../shared/assist/surface'
import type { Segmenter } from '../../shared/segment/segmenter'
import type { Session } from '../project/session'
import { predictFrame } from '../segment/predict'

/** A stored frame as the model sees it, from depth alone. */
export async function sight(session: Session, number: number, segmenter: Segmenter): Promise<Sighting> {
  const { frame, people, labels, confidence } = await predictFrame(segmenter, session, number)
  return { frame, people, guess: { labels, confidence } }
}
