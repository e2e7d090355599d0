// A decision tree, grown by information gain until its leaves are pure.
import { argmax, range } from '../numbers'
import type { Random } from '../random'
import { type BinnedFeature, MOST_BINS } from './quantile-bins'
import type { Samples } from './rows'

/** Nodes in depth-first order: a node's left child, for values up to its threshold, comes right after it. */
export interface Tree {
  /** The feature that each node tests, or `LEAF`. */
  features: Int32Array
  thresholds: Float32Array
  /** A node's right child, or a leaf's class. */
  links: Int32Array
}

export const LEAF = -1

interface Split {
  /** Of both sides together, in nats times rows. */
  entropy: number
  feature: number
  /** The highest bin that goes left. */
  bin: number
  threshold: number
}

/** The class of the row that starts at `values[first]`. */
export function classByTree({ features, thresholds, links }: Tree, values: Float32Array, first: number): number {
  let node = 0
  while (features[node] !== LEAF) node = values[first + features[node]] <= thresholds[node] ? node + 1 : links[node]
  return links[node]
}

export class TreeGrower {
  /** n·ln n, by n. */
  private readonly weighted: Float64Array
  /** Rows by bin and class, and a bit for each bin that has any. Both are all zero between searches. */
  private readonly histogram: Int32Array
  private readonly occupied = new Int32Array(MOST_BINS / 32)
  private readonly totals: Int32Array
  private readonly left: Int32Array

  constructor(
    private readonly features: BinnedFeature[],
    private readonly samples: Samples,
  ) {
    this.weighted = new Float64Array(samples.rows.count + 1).map((_, count) => count && count * Math.log(count))
    this.histogram = new Int32Array(MOST_BINS * samples.classCount)
    this.totals = new Int32Array(samples.classCount)
    this.left = new Int32Array(samples.classCount)
  }

  /** Each split is the best among `candidates` random features. `rows` may repeat, and is reordered. */
  grow(rows: Int32Array, candidates: number, random: Random): Tree {
    const [features, thresholds, links]: number[][] = [[], [], []]
    const order = range(this.features.length)
    const waiting = [{ rows, parent: -1 }]
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const node = features.length
      if (next.parent >= 0) links[next.parent] = node
      const commonest = this.count(next.rows)
      const isPure = this.totals[commonest] === next.rows.length
      const split = isPure ? undefined : this.bestSplit(next.rows, order, candidates, random)
      features.push(split?.feature ?? LEAF)
      thresholds.push(split?.threshold ?? 0)
      links.push(commonest)
      if (!split) continue
      const middle = partition(next.rows, this.features[split.feature].bins, split.bin)
      waiting.push(
        { rows: next.rows.subarray(middle), parent: node },
        { rows: next.rows.subarray(0, middle), parent: -1 },
      )
    }
    return {
      features: new Int32Array(features),
      thresholds: new Float32Array(thresholds),
      links: new Int32Array(links),
    }
  }

  /** Fills `totals`, and returns the commonest class. */
  private count(rows: Int32Array): number {
    this.totals.fill(0)
    for (let at = 0; at < rows.length; at++) this.totals[this.samples.classes[rows[at]]]++
    return argmax(this.totals)
  }

  /** Goes past `candidates` only while every feature tried is constant. */
  private bestSplit(rows: Int32Array, order: number[], candidates: number, random: Random): Split | undefined {
    let best: Split | undefined
    for (let tried = 0; tried < order.length && (tried < candidates || !best); tried++) {
      const drawn = candidates < order.length ? tried + random.below(order.length - tried) : tried
      const feature = order[drawn]
      order[drawn] = order[tried]
      order[tried] = feature
      best = this.improve(best, rows, feature)
    }
    return best
  }

  private improve(best: Split | undefined, rows: Int32Array, feature: number): Split | undefined {
    const { histogram, occupied, weighted, totals, left } = this
    const { classes, classCount } = this.samples
    const { bins, lows, highs } = this.features[feature]
    for (let at = 0; at < rows.length; at++) {
      const bin = bins[rows[at]]
      histogram[bin * classCount + classes[rows[at]]]++
      occupied[bin >> 5] |= 1 << bin
    }

    let [leftCount, purity, previous] = [0, 0, -1]
    for (let label = 0; label < classCount; label++) {
      left[label] = 0
      purity += weighted[totals[label]]
    }
    for (let word = 0; word < occupied.length; word++) {
      for (; occupied[word]; occupied[word] &= occupied[word] - 1) {
        const bin = 32 * word + 31 - Math.clz32(occupied[word] & -occupied[word])
        const entropy = weighted[leftCount] + weighted[rows.length - leftCount] - purity
        if (leftCount && (!best || entropy < best.entropy))
          best = { entropy, feature, bin: previous, threshold: (highs[previous] + lows[bin]) / 2 }
        for (let label = 0; label < classCount; label++) {
          const moved = histogram[bin * classCount + label]
          if (!moved) continue
          const right = totals[label] - left[label]
          purity += weighted[left[label] + moved] - weighted[left[label]] + weighted[right - moved] - weighted[right]
          left[label] += moved
          leftCount += moved
          histogram[bin * classCount + label] = 0
        }
        previous = bin
      }
    }
    return best
  }
}

/** Moves the rows up to `bin` to the front, and returns their count. */
function partition(rows: Int32Array, bins: Uint8Array, bin: number): number {
  let middle = 0
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]
    if (bins[row] > bin) continue
    rows[at] = rows[middle]
    rows[middle++] = row
  }
  return middle
}
