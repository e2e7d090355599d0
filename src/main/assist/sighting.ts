import type { Sighting } from '../../shared/assist/surface'
import { Segmenter } from '../../shared/segment/segmenter'
import type { Session } from '../project/session'
import { loadSegmentationModel } from '../segment/models'
import { predictFrame } from '../segment/predict'

/** With no path, the starter model. */
export const loadSegmenter = async (path?: string): Promise<Segmenter> =>
  new Segmenter(await loadSegmentationModel(path))

/** A stored frame as the model sees it, from depth alone. */
export async function sight(session: Session, number: number, segmenter: Segmenter): Promise<Sighting> {
  const { frame, people, labels, confidence } = await predictFrame(segmenter, session, number)
  return { frame, people, guess: { labels, confidence } }
}
