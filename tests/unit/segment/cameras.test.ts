import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { Session } from '../../../src/main/project/session'
import { loadSegmentationModel } from '../../../src/main/segment/models'
import { randomTrainingFrame, SMALL_CAMERA } from '../../../src/shared/body/simulator/training-frame'
import { findPeople } from '../../../src/shared/depth/people'
import { accuracyOf, addConfusions } from '../../../src/shared/learn/metrics'
import { range, sum } from '../../../src/shared/numbers'
import { partConfusion } from '../../../src/shared/segment/evaluation'
import { examplesIn } from '../../../src/shared/segment/examples'
import { settingsFor } from '../../../src/shared/segment/scheme-names'
import { SCHEMES } from '../../../src/shared/segment/schemes'
import { Segmenter } from '../../../src/shared/segment/segmenter'
import { trainPasses } from '../../../src/shared/segment/training'
import { realData } from '../../support/folders'
import { reshoot, resized } from '../../support/reshoot'
import { simulatorOf } from '../../support/simulated'

const simulated = (seed, count) => {
  const simulator = simulatorOf({ seed })
  return range(count).map((index) => simulator.frameAt(index * 0.6))
}

async function recorded(name, count) {
  const session = await Session.open(join(realData, 'people', name))
  return Promise.all(
    range(count).map(async (index) => ({
      frame: await session.readFrame(9 * index),
      labels: await session.readLabels(9 * index),
    })),
  )
}

const changes = {
  flipped: (shot) =>
    reshoot(shot, {
      ...SMALL_CAMERA,
      ...shot.frame.camera,
      mirrored: false,
      cx: shot.frame.camera.width - 1 - shot.frame.camera.cx,
    }),
  'at half the resolution': (shot) => resized(shot, 0.5),
  'at twice the resolution': (shot) => resized(shot, 2),
  '1 m further away': (shot) => reshoot(shot, shot.frame.camera, 1),
}

const confusionOn = (segmenter, shots) =>
  shots
    .map(({ frame, labels }) => partConfusion(labels, segmenter.segment(frame, findPeople(frame)).labels))
    .reduce(addConfusions)

describe.for([
  { data: 'simulated', taught: () => [1, 2, 3].flatMap((seed) => simulated(seed, 15)), scored: () => simulated(4, 12) },
  {
    data: 'real',
    taught: async () => [...(await recorded('s1', 25)), ...(await recorded('s2', 25))],
    scored: () => recorded('s3', 20),
  },
])('on $data people', ({ data, taught, scored }) => {
  describe.for(['biview', 'refined'])('%s', { skip: data === 'real' && !realData }, (scheme) => {
    let [segmenter, shots] = []
    beforeAll(async () => {
      const examples = (await taught()).flatMap(({ frame, labels }) => examplesIn(frame, findPeople(frame), labels))
      const settings = settingsFor(scheme, { offsets: 200, reducerPoints: 2000, points: 30_000, steps: 15 })
      segmenter = new Segmenter(
        await trainPasses(examples, SCHEMES[scheme], settings, { seed: 1, starter: await loadSegmentationModel() }),
      )
      shots = await scored()
    })

    test.for(Object.keys(changes))('is as accurate %s, and left stays left', (change) => {
      const [before, after] = [shots, shots.map(changes[change])].map((some) => confusionOn(segmenter, some))
      expect(accuracyOf(before)).toBeGreaterThan(82)
      expect(Math.abs(accuracyOf(after) - accuracyOf(before))).toBeLessThan(2)
      const leftAsRight = after[2][4] + after[3][5] + after[6][8] + after[7][9]
      expect(leftAsRight / sum([2, 3, 6, 7].map((row) => sum(after[row])))).toBeLessThan(0.1)
    })
  })
})

test('the starter model knows people of any build and pose whom it was not trained on', async () => {
  const shots = range(30).map((index) => randomTrainingFrame(1_000_000 + index))
  expect(accuracyOf(confusionOn(new Segmenter(await loadSegmentationModel()), shots))).toBeGreaterThan(88)
})

test('each of two people is labelled as they would be alone', async () => {
  const segmenter = new Segmenter(await loadSegmentationModel())
  const simulator = simulatorOf()
  const actors = [-0.8, 0.8].map((x) => ({ ...simulator.scene.actors[0], x }))
  const [both, ...alone] = [actors, [actors[0]], [actors[1]]].map((some) => {
    const { frame } = simulator.frameAt(0, some)
    return segmenter.segment(frame, findPeople(frame)).labels
  })
  expect(both.filter((part, pixel) => part !== (alone[0][pixel] || alone[1][pixel]))).toHaveLength(0)
  expect(new Set(both).size).toBe(11)
})
