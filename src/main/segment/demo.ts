// The whole job with no window: simulate people, train on some, score on another, and draw the result.
import { join } from 'node:path'
import { overlayPicture } from '../../shared/formats/overlay'
import { type ReportProgress, stretchOf } from '../../shared/progress'
import { Segmenter } from '../../shared/segment/segmenter'
import { frameFileName, writeAtomically } from '../project/files'
import { claimEmptyFolder } from '../project/new-folder'
import { encodeColourPng } from '../project/png-encoder'
import { openSessions } from '../project/session'
import { createSampleProject } from '../sample/sample-project'
import { evaluateSessions } from './evaluate'
import { saveSegmentationModel } from './models'
import { predictFrame } from './predict'
import { trainOnSessions } from './train'

const PICTURES = 8

/** Leaves a project in `out`, with the model in it and pictures in `overlays`. */
export async function runDemo(out: string, threads: number, report: ReportProgress) {
  await claimEmptyFolder(out)
  await createSampleProject(out, stretchOf(report, 0, 0.25))
  const [scored, ...taught] = (await openSessions([out])).reverse()
  const { model } = await trainOnSessions(
    { sessions: taught.map(({ path }) => path), threads },
    stretchOf(report, 0.25, 0.95),
  )
  const paths = { model: join(out, 'models', 'demo.limn'), overlays: join(out, 'overlays') }
  await saveSegmentationModel(paths.model, model)
  const evaluation = await evaluateSessions(model, [scored.path], stretchOf(report, 0.95, 1))

  const segmenter = new Segmenter(model)
  const stride = Math.ceil(scored.frames.length / PICTURES)
  for (const number of scored.frames.filter((_, index) => index % stride === 0)) {
    const { frame, labels } = await predictFrame(segmenter, scored, number)
    await writeAtomically(
      join(paths.overlays, frameFileName(number)),
      await encodeColourPng(overlayPicture(frame, labels), frame.camera),
    )
  }
  return { project: out, ...paths, ...evaluation }
}
