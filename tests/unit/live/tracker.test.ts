import { expect, test } from 'vitest'
import { loadSegmentationModel } from '../../../src/main/segment/models'
import { hold } from '../../../src/shared/body/simulator/motion'
import { findPeople } from '../../../src/shared/depth/people'
import { distance } from '../../../src/shared/depth/vector'
import { steadyBodies } from '../../../src/shared/live/steady-bodies'
import { Tracker } from '../../../src/shared/live/tracker'
import { range, sum } from '../../../src/shared/numbers'
import { Segmenter } from '../../../src/shared/segment/segmenter'
import { agreement } from '../../support/agreement'
import { simulatorOf } from '../../support/simulated'

const segmenter = new Segmenter(await loadSegmentationModel())
const alone = (frame) => segmenter.segment(frame, findPeople(frame)).labels
const changes = (series: Uint8Array[]) =>
  sum(
    series
      .slice(1)
      .map(
        (now, index) =>
          now.filter((part, pixel) => part && series[index][pixel] && part !== series[index][pixel]).length,
      ),
  )

function watch(simulator, frames: number, actors?) {
  const tracker = new Tracker(segmenter)
  const filmed = range(frames).map((number) => simulator.frameAt(number / 30, actors))
  return { filmed, tracker, tracked: filmed.map(({ frame }, number) => tracker.track({ frame, seconds: number / 30 })) }
}

test('a person at rest flickers far less than frame by frame', () => {
  const simulator = simulatorOf({ noise: 'kinect1' })
  const { filmed, tracked } = watch(simulator, 15, [{ ...simulator.scene.actors[0], motion: hold('standing') }])
  expect(changes(tracked.map(({ labels }) => labels))).toBeLessThan(
    0.7 * changes(filmed.map(({ frame }) => alone(frame))),
  )
})

test('a moving person costs no accuracy, and gets joints', () => {
  const { filmed, tracked } = watch(simulatorOf({ noise: 'kinect1', activities: ['box'] }), 25)
  const accuracyOf = (labelsAt) => agreement(...filmed.map(({ labels }, number) => [labelsAt(number), labels]))
  const byFrame = accuracyOf((number) => alone(filmed[number].frame))
  expect(accuracyOf((number) => tracked[number].labels) / byFrame).toBeGreaterThan(0.997)
  expect(tracked.slice(1).some(({ jumped }) => jumped)).toBe(false)
  expect(distance(tracked[24].bodies[0].joints.Head, filmed[24].bodies[0].joints.Head)).toBeLessThan(0.1)
})

test('a jump is noticed though the clock runs on, and nothing is carried over it', () => {
  const simulator = simulatorOf()
  const { tracker } = watch(simulator, 3)
  const { frame } = simulator.frameAt(1, [{ ...simulator.scene.actors[0], x: 0.4 }])
  const { jumped, labels } = tracker.track({ frame, seconds: 0.1 })
  expect([jumped, Buffer.compare(labels, alone(frame))]).toEqual([true, 0])
})

test('people keep their ids when they pass each other, and a newcomer gets a free one', () => {
  const at = (id, x, z) => ({ id, joints: { Spine: [x, 0, z] } })
  const before = [at('0', -0.05, 2), at('1', 0.05, 3)]
  const now = [at('0', -0.05, 3), at('1', 0.05, 2), at('2', 1.5, 2)]
  expect(steadyBodies(before, now, 1 / 30).map(({ id }) => id)).toEqual(['1', '0', '2'])
})
