// ml-svm's RBF SVM, one against one. It keeps every support vector, and suits a thousand samples or so.
import BinarySvm from 'ml-svm'
import type { Random } from '../random'
import { fitDuels } from './one-against-one'
import { rowOf, type Samples } from './rows'
import type { Svm } from './svm'

/** ml-svm takes no step smaller than this, so a finer tolerance is never met. */
const TOLERANCE = 1e-2

/** Its scores are the margins of `addDuelVotes`. */
export function fitExactSvm(samples: Samples, { C, gamma }: { C: number; gamma: number }, random: Random): Svm {
  const duels = fitDuels(samples, (members, signs) => {
    const svm = new BinarySvm({
      C,
      tol: TOLERANCE,
      kernel: 'rbf',
      kernelOptions: { sigma: Math.sqrt(1 / (2 * gamma)) },
      whitening: false,
      random: () => random.uniform(),
    })
    const rows = members.map((row) => Array.from(rowOf(samples.rows, row)))
    try {
      svm.train(rows, signs)
    } catch (cause) {
      throw new Error('the exact SVM did not converge; lower C, or give it fewer points', { cause })
    }
    const weights = new Float64Array(members.length)
    for (const [support, place] of svm.supportVectors().entries()) weights[place] = svm.alphas[support] * signs[place]
    return { weights, bias: svm.b }
  })
  return { ...duels, gamma }
}
