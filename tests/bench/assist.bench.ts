// Prefill, joints from parts, propagation, review and suggestion.
import { cpSync, linkSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { propagate } from '../../src/main/assist/propagate'
import { reviewFrames } from '../../src/main/assist/review'
import { sight } from '../../src/main/assist/sighting'
import { suggestFrames } from '../../src/main/assist/suggest'
import { frameFileName } from '../../src/main/project/files'
import { peopleIn } from '../../src/main/project/people'
import { openSessions, Session } from '../../src/main/project/session'
import { loadSegmenter } from '../../src/main/segment/models'
import { trainOnSessions } from '../../src/main/segment/train'
import { bodiesFromParts } from '../../src/shared/body/joints-from-parts'
import { OPPOSITE_PART } from '../../src/shared/body/parts'
import { labelsFromJoints } from '../../src/shared/body/prefill'
import { JOINT_NAMES } from '../../src/shared/body/skeleton'
import { distance } from '../../src/shared/depth/vector'
import { mean, median, range } from '../../src/shared/numbers'
import { Random } from '../../src/shared/random'
import { Segmenter } from '../../src/shared/segment/segmenter'
import { agreement } from '../support/agreement'
import { encodePng } from '../support/foreign-files'
import { writeSimulatedSession } from '../support/simulated'
import { SCORING_PEOPLE, TRAINING_PEOPLE } from './peers'

const data = process.env.LIMN_DATA
const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const starter = await loadSegmenter()
const inData = (names) => names.map((name) => join(data, name))
const rounded = (value) => Number(value.toFixed(2))

async function timed(work) {
  const before = process.cpuUsage()
  const result = await work()
  const { user, system } = process.cpuUsage(before)
  return { result, ms: (user + system) / 1000 }
}

async function prefill() {
  const [pairs, times] = [[], []]
  for (const session of await openSessions(inData(SCORING_PEOPLE))) {
    for (const number of session.frames) {
      const [frame, bodies] = [await session.readFrame(number), await session.readBodies(number)]
      const { mask } = await peopleIn(session, number, frame, { useSkeleton: true })
      const { result, ms } = await timed(() => labelsFromJoints(frame, mask, bodies))
      pairs.push([result, await session.readLabels(number)])
      times.push(ms)
    }
  }
  console.table({ prefill: { 'agreement %': rounded(agreement(...pairs)), 'ms a frame': rounded(mean(times)) } })
}

async function jointErrors(segmenter) {
  const [all, hands, times] = [[], [], []]
  for (const session of await openSessions(inData(SCORING_PEOPLE))) {
    for (const number of session.frames) {
      const [{ frame, people, guess }, [truth]] = [
        await sight(session, number, segmenter),
        await session.readBodies(number),
      ]
      const { result, ms } = await timed(() => bodiesFromParts(frame, guess.labels, people))
      times.push(ms)
      for (const name of JOINT_NAMES.filter((name) => truth?.joints[name])) {
        const found = result[0]?.joints[name]
        const centimetres = found ? 100 * distance(found, truth.joints[name]) : Number.MAX_VALUE
        all.push(centimetres)
        if (/Wrist|Hand/.test(name)) hands.push(centimetres)
      }
    }
  }
  return {
    'median cm': rounded(median(all)),
    'wrists and hands cm': rounded(median(hands)),
    'ms a frame': rounded(mean(times)),
  }
}

async function joints() {
  const { model } = await trainOnSessions({ sessions: inData(TRAINING_PEOPLE) })
  console.table({
    'joints, starter model': await jointErrors(starter),
    'joints, trained model': await jointErrors(new Segmenter(model)),
  })
}

/** From every 15th frame through the next 15. */
async function propagation() {
  const [rows, everyPair] = [{}, []]
  for (const clip of readdirSync(join(data, 'clips'))) {
    const session = await Session.open(join(data, 'clips', clip))
    const steps = []
    const { ms } = await timed(async () => {
      for (let start = 0; start + 1 < session.frames.length; start += 15) {
        const [from, ...frames] = session.frames.slice(start, start + 16)
        for await (const step of propagate(session, { from, frames, labels: await session.readLabels(from) }, starter))
          steps.push(step)
      }
    })
    const pairs = await Promise.all(steps.map(async ({ frame, labels }) => [labels, await session.readLabels(frame)]))
    everyPair.push(...pairs)
    rows[`propagate ${clip}`] = {
      'agreement %': rounded(agreement(...pairs)),
      'frames after a jump': steps.filter(({ afterJump }) => afterJump).length,
      'ms a frame': rounded(ms / steps.length),
    }
  }
  console.table({ ...rows, 'propagate, all clips': { 'agreement %': rounded(agreement(...everyPair)) } })
}

/** Left and right are swapped in 10 of 500 accepted frames. */
async function review() {
  for (const name of SCORING_PEOPLE) cpSync(join(data, name), join(scratch, name), { recursive: true })
  const sessions = await openSessions(SCORING_PEOPLE.map((name) => join(scratch, name)))
  const frames = new Random(1).sample(
    sessions.flatMap((session) => session.frames.map((frame) => ({ session, frame }))),
  )
  for (const { session, frame } of frames.slice(500)) rmSync(session.framePath('labels', frame))
  const swapped = frames.slice(0, 10)
  for (const { session, frame } of swapped) {
    const labels = (await session.readLabels(frame)).map((part) => OPPOSITE_PART[part])
    writeFileSync(session.framePath('labels', frame), encodePng(labels, session.camera))
  }
  const { result, ms } = await timed(() => reviewFrames(sessions))
  const found = swapped.filter(({ session, frame }) =>
    result.slice(0, 15).some((one) => one.session === session.path && one.frame === frame),
  )
  console.table({
    review: { frames: result.length, 'of 10 swaps in the top 15': found.length, seconds: rounded(ms / 1000) },
  })
}

/** The long session repeats 600 different frames. */
async function suggestion() {
  const path = await writeSimulatedSession(join(scratch, 'long'), {
    frames: 600,
    noise: 'kinect1',
    labelled: false,
    skeleton: false,
  })
  const depthPath = (frame) => join(path, 'depth', frameFileName(frame))
  for (const frame of range(12_000).slice(600)) linkSync(depthPath(frame % 600), depthPath(frame))
  const session = await Session.open(path)
  const suggesting = await timed(() => suggestFrames([session], { count: 30 }))
  const segmenting = await timed(async () => {
    for (const frame of session.frames) await sight(session, frame, starter)
  })
  console.table({
    '12,000 frames': {
      'suggest s': rounded(suggesting.ms / 1000),
      'read and segment s': rounded(segmenting.ms / 1000),
      ratio: rounded(suggesting.ms / segmenting.ms),
    },
  })
}

try {
  if (data) for (const measure of [prefill, joints, propagation, review]) await measure()
  else console.log('Without LIMN_DATA only suggestion is measured.')
  await suggestion()
} finally {
  rmSync(scratch, { recursive: true })
}
