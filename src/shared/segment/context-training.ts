// Trains the context network on distorted examples. Each example's gradient is found apart, on any thread, and they
// are summed in order, so the model does not depend on the number of threads.
import type { Hire, Trade } from '../crew'
import { Algebra } from '../learn/algebra'
import { muon } from '../learn/muon'
import { layerWeights } from '../learn/network'
import { range } from '../numbers'
import type { ReportProgress } from '../progress'
import { Random } from '../random'
import { randomDistortion } from './distortion'
import type { Example } from './examples'
import { LoadedPasses, type Passes } from './passes'

const BATCH = 8
const WEIGHT_DECAY = 0.1
/** The first pass is surer on the people it was fitted to than on new ones, so the network must not lean on it. */
const FIRST_PASS_DROPOUT = 0.5
const WARM_UP_SHARE = 0.03
/** The loss is taken at every second row and column of the grid. */
const LOSS_STRIDE = 2

interface Setup {
  /** The context's weights are shared, and change between steps. */
  passes: Required<Passes>
  examples: readonly Example[]
  /** One for each example of a batch, shared. */
  gradients: Float32Array[]
}

type Task = { example: number; seed: number; slot: number }[]

export const contextTrade: Trade<Setup, Task, void> = {
  name: 'context',
  start({ passes, examples, gradients }) {
    const loaded = new LoadedPasses(passes)
    const { algebra, grid, blender, context } = loaded
    const gradient = algebra.array(Float32Array, passes.context.weights.length)
    const slopes = layerWeights(passes.context.architecture, gradient)
    return (task) => {
      context?.network.setWeights(passes.context.weights)
      for (const { example, seed, slot } of task) {
        gradient.fill(0)
        algebra.scoped(() => {
          const random = new Random(seed)
          const view = { distortion: randomDistortion(random), withoutFirstPass: random.chance(FIRST_PASS_DROPOUT) }
          const { scores, signals, mesh } = loaded.run(examples[example], view)
          const places = algebra.copy(Int32Array, grid.labelledPlaces(LOSS_STRIDE))
          if (mesh) context?.network.backward(mesh, signals, blender.lossSlopes(scores, grid, places), slopes)
        })
        gradients[slot].set(gradient)
      }
    }
  },
}

export interface ContextTraining {
  steps: number
  rate: number
  random: Random
  hire: Hire
  report: ReportProgress
}

/** The context's weights after training, starting from those it has. */
export async function trainContext(
  passes: Required<Passes>,
  examples: readonly Example[],
  options: ContextTraining,
): Promise<Float32Array> {
  const { steps, rate, random, hire, report } = options
  const { architecture, weights: start } = passes.context
  const sharedArray = () => new Float32Array(new SharedArrayBuffer(start.byteLength))
  const [published, gradients] = [sharedArray(), range(BATCH).map(sharedArray)]
  const algebra = new Algebra(16 + (8 * start.byteLength) / 2 ** 20)
  const [weights, gradient, received] = range(3).map(() => algebra.copy(Float32Array, start))
  const step = muon(algebra, architecture, weights, gradient, WEIGHT_DECAY)
  let queue: number[] = []
  const nextExample = () => {
    if (!queue.length) queue = random.sample(range(examples.length))
    return queue.pop() as number
  }

  const setup = { passes: { ...passes, context: { ...passes.context, weights: published } }, examples, gradients }
  const crew = hire(contextTrade, setup)
  try {
    for (let taken = 0; taken < steps; taken++) {
      published.set(weights)
      const batch = range(BATCH).map((slot) => ({ example: nextExample(), seed: random.seed(), slot }))
      const shares = Math.min(crew.size, BATCH)
      await Promise.all(range(shares).map((share) => crew.run(batch.filter(({ slot }) => slot % shares === share))))
      gradients.forEach((part, slot) => {
        received.set(part)
        algebra.combine(gradient, 1, received, slot ? 1 : 0)
      })
      const done = taken / steps
      step(rate * Math.min((done + 1 / steps) / WARM_UP_SHARE, 1 - done))
      report({ stage: 'Learning the context', done })
    }
    return weights.slice()
  } finally {
    await crew.dismiss()
  }
}
