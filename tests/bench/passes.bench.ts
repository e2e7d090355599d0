// What each step of `refined` earns, how well its confidence is calibrated, and how few frames it can learn from.
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { suggestFrames } from '../../src/main/assist/suggest'
import { openSessions } from '../../src/main/project/session'
import { listLabelledFrames } from '../../src/main/segment/labelled-frames'
import { fitFrames } from '../../src/main/segment/train'
import { findPeople } from '../../src/shared/depth/people'
import { accuracyOf, addConfusions, meanIouOf } from '../../src/shared/learn/metrics'
import { mean, range, sum } from '../../src/shared/numbers'
import { Random } from '../../src/shared/random'
import { partConfusion } from '../../src/shared/segment/evaluation'
import { Segmenter } from '../../src/shared/segment/segmenter'
import { SCORING_PEOPLE, TRAINING_PEOPLE } from './peers'

const data = process.env.LIMN_DATA
if (!data) {
  console.log('Skipped: set LIMN_DATA to the folder of real recordings.')
  process.exit()
}
const framesOf = async (names) => listLabelledFrames(await openSessions(names.map((name) => join(data, name))))
const taught = await framesOf(TRAINING_PEOPLE)
const shots = []
for (const { session, frame: number } of await framesOf(SCORING_PEOPLE)) {
  const frame = await session.readFrame(number)
  shots.push({ frame, people: findPeople(frame), truth: await session.readLabels(number) })
}
const train = async (frames, settings = {}) =>
  (await fitFrames(frames, { settings, threads: availableParallelism() })).passes
const rounded = (value) => Number(value.toFixed(2))

/** The calibration error is the mean gap between confidence and accuracy, over ten bands of confidence. */
function score(passes, without?) {
  const segmenter = new Segmenter(passes, without)
  const gaps = new Float64Array(10)
  const confusion = shots
    .map(({ frame, people, truth }) => {
      const { labels, confidence } = segmenter.segment(frame, people)
      for (let pixel = 0; pixel < truth.length; pixel++) {
        if (truth[pixel])
          gaps[Math.floor(confidence[pixel] / 25.6)] += confidence[pixel] / 255 - Number(labels[pixel] === truth[pixel])
      }
      return partConfusion(truth, labels)
    })
    .reduce(addConfusions)
  const calibrationError = (100 * sum(gaps.map(Math.abs))) / sum(confusion.map(sum))
  return {
    accuracy: rounded(accuracyOf(confusion)),
    meanIoU: rounded(meanIouOf(confusion)),
    calibrationError: rounded(calibrationError),
  }
}

const whole = await train(taught)
console.table({
  refined: score(whole),
  'without the first pass': score(whole, 'first pass'),
  'without the context pass': score({ ...whole, context: undefined }),
  'without removing islands': score(whole, 'islands'),
  'without the starter model': score(await train(taught, { start: 'nothing' })),
})

// `suggest` gets depth alone: no labels and no skeleton.
const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const bare = TRAINING_PEOPLE.map((name) => {
  const path = join(scratch, basename(name))
  for (const entry of ['session.json', 'depth']) cpSync(join(data, name, entry), join(path, entry), { recursive: true })
  return path
})
const suggested = await suggestFrames(await openSessions(bare), { count: 100 })
rmSync(scratch, { recursive: true })

const curve = {}
for (const count of [5, 10, 30, 100]) {
  const wanted = suggested.slice(0, count)
  const picked = taught.filter((each) =>
    wanted.some(({ session, frame }) => basename(session) === each.session.name && frame === each.frame),
  )
  const atRandom = []
  for (const seed of range(5)) atRandom.push(score(await train(new Random(seed).sample(taught, count))).accuracy)
  curve[`${count} frames`] = {
    ...score(await train(picked)),
    'accuracy, mean of 5 random picks': rounded(mean(atRandom)),
  }
}
console.table({ ...curve, [`all ${taught.length}`]: score(whole) })
