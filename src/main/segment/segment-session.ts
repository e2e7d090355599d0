import { join } from 'node:path'
import { FileError } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import type { Passes } from '../../shared/segment/passes'
import { Segmenter } from '../../shared/segment/segmenter'
import { OutputFolder } from '../project/output-folder'
import { Session } from '../project/session'
import { predictFrame } from './predict'

export interface Segmented {
  frames: number
  msPerFrame: number
  /** How many were found in each frame. */
  people: number[]
}

/** Writes an image of part ids for every frame of a session into `out`. */
export async function segmentSession(
  model: Passes,
  path: string,
  out: string,
  report: ReportProgress,
): Promise<Segmented> {
  const session = await Session.open(path)
  if (!session.frames.length) throw new FileError(join(path, 'depth'), 'no depth frames')
  const segmenter = new Segmenter(model)
  const people: number[] = []
  let milliseconds = 0
  await OutputFolder.fill(out, async (output) => {
    for (const frame of session.frames) {
      report({ stage: 'Segmenting', done: people.length / session.frames.length })
      const prediction = await predictFrame(segmenter, session, frame)
      await output.writeLabels(frame, prediction.labels, session.camera)
      people.push(prediction.people.persons.length)
      milliseconds += prediction.milliseconds
    }
  })
  return { frames: people.length, msPerFrame: milliseconds / people.length, people }
}
