// Where an export's labels come from.
import type { DepthFrame } from '../../shared/depth/frame'
import type { Session } from '../project/session'
import { loadSegmenter } from '../segment/models'
import { predictFrame } from '../segment/predict'

export interface LabelSource {
  framesOf(session: Session): Promise<number[]>
  read(session: Session, number: number): Promise<{ frame: DepthFrame; labels: Uint8Array }>
}

const everyFrame = async (session: Session) => session.frames

export const ACCEPTED: LabelSource = {
  async framesOf(session) {
    const accepted = new Set(await session.acceptedFrames())
    return session.frames.filter((frame) => accepted.has(frame))
  },
  read: async (session, number) => ({
    frame: await session.readFrame(number),
    labels: await session.readLabels(number),
  }),
}

export const UNLABELLED: LabelSource = {
  framesOf: everyFrame,
  async read(session, number) {
    const frame = await session.readFrame(number)
    return { frame, labels: new Uint8Array(frame.depthMm.length) }
  },
}

/** With no path, by the starter model. */
export async function predictedBy(modelPath?: string): Promise<LabelSource> {
  const segmenter = await loadSegmenter(modelPath)
  return { framesOf: everyFrame, read: (session, number) => predictFrame(segmenter, session, number) }
}
