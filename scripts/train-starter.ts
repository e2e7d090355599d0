// Trains resources/starter.limn on simulated people alone. The same simulator and seed give the same file.
import { availableParallelism } from 'node:os'
import { withProgressBar } from '../src/main/cli/output'
import { onThreads } from '../src/main/jobs/pool'
import { STARTER_MODEL_PATH, saveSegmentationModel } from '../src/main/segment/models'
import { randomTrainingFrame } from '../src/shared/body/simulator/training-frame'
import { peopleOfMask } from '../src/shared/depth/person-mask'
import { range } from '../src/shared/numbers'
import { stretchOf } from '../src/shared/progress'
import { examplesIn } from '../src/shared/segment/examples'
import { settingsFor } from '../src/shared/segment/scheme-names'
import { SCHEMES } from '../src/shared/segment/schemes'
import { trainPasses } from '../src/shared/segment/training'

const seed = 1
const settings = settingsFor('refined', {
  start: 'nothing',
  frames: 20_000,
  steps: 20_000,
  reducerPoints: 8000,
  points: 300_000,
})

const passes = await withProgressBar((report) => {
  const examples = range(settings.frames).flatMap((index) => {
    report({ stage: 'Simulating', done: (0.1 * index) / settings.frames })
    const { frame, mask, labels } = randomTrainingFrame(index)
    return examplesIn(frame, peopleOfMask(frame, mask), labels)
  })
  return trainPasses(examples, SCHEMES.refined, settings, {
    seed,
    hire: onThreads(availableParallelism()),
    report: stretchOf(report, 0.1, 1),
  })
})
const data = [{ session: 'simulator', subject: 'simulated people', frames: settings.frames }]
await saveSegmentationModel(STARTER_MODEL_PATH, { ...passes, record: { scheme: 'refined', seed, settings, data } })
