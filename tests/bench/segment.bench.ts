// Each scheme through the command line on one core, beside the peers. Trains on s1–s4 and scores on s5–s6.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Session } from '../../src/main/project/session'
import { loadSegmentationModel } from '../../src/main/segment/models'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { findPeople } from '../../src/shared/depth/people'
import { median, range, sum } from '../../src/shared/numbers'
import { Segmenter } from '../../src/shared/segment/segmenter'
import { limnJson } from '../support/cli'
import { reshoot } from '../support/reshoot'
import { noteUsage } from '../support/usage'
import { SCORING_PEOPLE, segmentationPeer, TRAINING_PEOPLE } from './peers'

const data = process.env.LIMN_DATA
if (!data) {
  console.log('Skipped: set LIMN_DATA to the folder of real recordings.')
  process.exit()
}
const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const usage = noteUsage(join(scratch, 'usage.json'))
const [taught, scored] = [TRAINING_PEOPLE, SCORING_PEOPLE].map((names) => names.map((name) => join(data, name)))
const rounded = (row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toFixed(2))]))

/** The whole command is timed, start-up and reading the frames included. The peers' times leave both out. */
async function train(scheme) {
  const model = join(scratch, `${scheme}.limn`)
  await limnJson('train', ...taught, '--scheme', scheme, '--threads', '1', '--out', model)
  const { cpuSeconds, peakMB } = usage()
  return { model, trainSeconds: cpuSeconds, peakMB }
}

async function evaluate(...options) {
  const { accuracy, meanIoU, msPerFrame } = await limnJson('evaluate', ...scored, ...options)
  return { accuracy, meanIoU, msPerFrame }
}

const results = { starter: await evaluate() }
for (const scheme of ['paper', 'biview', 'refined']) {
  const { model, ...cost } = await train(scheme)
  results[scheme] = { ...(await evaluate('--model', model)), ...cost }
}
const ratios = {}
for (const [scheme, peer] of [
  ['biview', 'forest'],
  ['refined', 'unet'],
]) {
  const theirs = segmentationPeer(peer)
  if (!theirs) continue
  const { accuracy, meanIoU, msPerFrame, trainSeconds } = theirs
  results[`peer: ${peer}`] = { accuracy, meanIoU, msPerFrame, trainSeconds }
  ratios[`${scheme} against ${peer}`] = rounded({
    'times faster a frame': msPerFrame / results[scheme].msPerFrame,
    'times faster to train': trainSeconds / results[scheme].trainSeconds,
  })
}
console.table(Object.fromEntries(Object.entries(results).map(([name, row]) => [name, rounded(row)])))
console.table(ratios)

const segmenter = new Segmenter(await loadSegmentationModel(join(scratch, 'refined.limn')))
const session = await Session.open(scored[0])
const shots = await Promise.all(
  session.frames
    .slice(0, 60)
    .map(async (n) => ({ frame: await session.readFrame(n), labels: await session.readLabels(n) })),
)
const near = (camera) => shots.map((shot) => reshoot(shot, camera, 1.2 - findPeople(shot.frame).persons[0].centre[2]))
const views = {
  'as recorded': shots,
  '512×424 at 1.2 m': near(CAMERA_PRESETS.kinect2),
  '640×480 at 1.2 m': near(CAMERA_PRESETS.kinect1),
}
const timings = Object.entries(views).map(([name, frames]) => {
  const rounds = range(5).map(() => {
    const began = performance.now()
    for (const { frame } of frames) segmenter.segment(frame, findPeople(frame))
    return (performance.now() - began) / frames.length
  })
  const points = sum(frames.map(({ labels }) => labels.filter(Boolean).length)) / frames.length
  return [name, rounded({ points: Math.round(points), 'refined, ms a frame': median(rounds) })]
})
console.table(Object.fromEntries(timings))
rmSync(scratch, { recursive: true })
