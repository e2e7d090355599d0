// Breiman's random forest: trees on bootstrap samples, each split chosen among a few random features, that vote.
import { z } from 'zod'
import { range } from '../numbers'
import { ignoreProgress, type ReportProgress } from '../progress'
import type { Random } from '../random'
import { quantileBins } from './quantile-bins'
import type { Rows, Samples } from './rows'
import { floatsSchema } from './stored'
import { classByTree, LEAF, type Tree, TreeGrower } from './tree'

export interface ForestOptions {
  trees: number
  /** The features that a split is chosen among. */
  candidates: number
}

const integersSchema = z.custom<Int32Array>((value) => value instanceof Int32Array)

/** Every path through a stored tree must end, in one of `classCount` classes. */
export const treeSchema = (classCount: number): z.ZodType<Tree> =>
  z
    .object({ features: integersSchema, thresholds: floatsSchema, links: integersSchema })
    .refine(
      ({ features, links }) =>
        features.length > 0 &&
        features.every((feature, node) =>
          feature === LEAF
            ? links[node] >= 0 && links[node] < classCount
            : links[node] > node && links[node] < features.length,
        ),
      'the branches of the tree do not fit together',
    )

/** One tree, from all samples and all features. */
export function fitTree(samples: Samples, random: Random): Tree {
  const { count, width } = samples.rows
  return new TreeGrower(quantileBins(samples.rows), samples).grow(Int32Array.from(range(count)), width, random)
}

export function fitForest(
  samples: Samples,
  { trees, candidates }: ForestOptions,
  random: Random,
  report: ReportProgress = ignoreProgress,
): Tree[] {
  const { count } = samples.rows
  const grower = new TreeGrower(quantileBins(samples.rows), samples)
  return range(trees).map((tree) => {
    report({ stage: 'Growing trees', done: tree / trees })
    const bag = new Int32Array(count).map(() => random.below(count))
    return grower.grow(bag.sort(), candidates, random)
  })
}

/** Adds to `shares`, which has a row for each of `rows`, each class's share of the trees' votes. */
export function addTreeVotes(shares: Rows, trees: readonly Tree[], { count, width, values }: Rows): Rows {
  for (const tree of trees) {
    for (let row = 0; row < count; row++)
      shares.values[row * shares.width + classByTree(tree, values, row * width)] += 1 / trees.length
  }
  return shares
}
