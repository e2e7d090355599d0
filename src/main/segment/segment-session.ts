import { join } from 'node:path'
import { FileError } from '../../shared/errors'
import type { ReportProgress } from '../../shared/progress'
import type { Passes } from '../../shared/segment/passes'
import { overFrames, placesOf } from '../jobs/over-frames'
import { frameFileName } from '../project/files'
import { OutputFolder } from '../project/output-folder'
import { encodeGreyPng } from '../project/png-encoder'
import { Session } from '../project/session'
import { predictionTrade } from './predict'

export interface Segmented {
  frames: number
  msPerFrame: number
  /** How many were found in each frame. */
  people: number[]
}

export const segmentTrade = predictionTrade('segment', async ({ frame, labels, people, milliseconds }) => ({
  png: await encodeGreyPng(labels, frame.camera),
  people: people.persons.length,
  milliseconds,
}))

/** Writes an image of part ids for every frame of a session into `out`. */
export async function segmentSession(
  model: Passes,
  path: string,
  out: string,
  report: ReportProgress,
  threads = 1,
): Promise<Segmented> {
  const session = await Session.open(path)
  if (!session.frames.length) throw new FileError(join(path, 'depth'), 'no depth frames')
  const people: number[] = []
  let milliseconds = 0
  await OutputFolder.fill(out, async (output) => {
    const images = overFrames(segmentTrade, model, placesOf(session), { stage: 'Segmenting', report, threads })
    for await (const [{ frame }, image] of images) {
      await output.write(frameFileName(frame), image.png)
      people.push(image.people)
      milliseconds += image.milliseconds
    }
  })
  return { frames: people.length, msPerFrame: milliseconds / people.length, people }
}
