// The training points of a segmentation study. Their features are computed once, and so is each reduction of a fold.
import type { Matrix } from 'ml-matrix'
import { product } from '../learn/algebra'
import { pickSamples, rowOf, type Samples, zeroRows } from '../learn/rows'
import type { Fold } from '../learn/splits'
import { range } from '../numbers'
import type { ReportProgress } from '../progress'
import { Random } from '../random'
import type { Example } from '../segment/examples'
import type { Probes } from '../segment/features'
import type { FirstPass } from '../segment/first-pass'
import { samplePoints } from '../segment/sampling'
import { fitProjection, type Scheme } from '../segment/schemes'
import type { Settings } from '../segment/settings'
import { randomProbes } from '../segment/training'
import { timed } from './trials'

export class PointPool {
  private readonly probes: Probes
  /** The points of each fold's scored frames, or of the frames that no fold scores. */
  private readonly groups: { scoredBy?: Fold; points: Samples; seconds: number }[]
  private readonly reductions = new Map<Scheme['reduce'], Map<string, { value: Matrix; seconds: number }>>()
  private latest?: { key: string; points: Samples }

  /** `examples` has those of each frame. */
  constructor(
    examples: readonly Example[][],
    private readonly folds: readonly Fold[],
    private readonly settings: Settings,
    random: Random,
  ) {
    this.probes = randomProbes(settings, random)
    const perFrame = settings.points / Math.min(...folds.map(({ train }) => train.length))
    const groups =
      folds.length > 1 ? folds.map((fold) => ({ scoredBy: fold, frames: fold.test })) : [{ frames: folds[0].train }]
    this.groups = groups.map(({ frames, ...group }) => {
      const options = { count: Math.ceil(perFrame * frames.length), random }
      const { value, seconds } = timed(() =>
        samplePoints(
          frames.flatMap((frame) => examples[frame]),
          this.probes,
          options,
        ),
      )
      return { ...group, points: value, seconds }
    })
  }

  /** The fewest that any fold trains on. */
  get pointCount(): number {
    return Math.min(this.settings.points, ...this.folds.map((fold) => this.placesFor(fold).length))
  }

  /** `seconds` is what the training would have taken with nothing shared. */
  train(
    scheme: Scheme,
    settings: Settings,
    fold: Fold,
    seed: number,
    report: ReportProgress,
  ): { value: FirstPass; seconds: number } {
    const key = `${this.folds.indexOf(fold)} ${seed}`
    if (this.latest?.key !== key) this.latest = { key, points: this.shuffledPoints(fold, new Random(seed)) }
    const { points } = this.latest
    let shared = this.groups.reduce((sum, { scoredBy, seconds }) => sum + (scoredBy === fold ? 0 : seconds), 0)

    const { reduce } = scheme
    const known = this.reductions.get(reduce) ?? new Map()
    this.reductions.set(reduce, known)
    shared += known.get(key)?.seconds ?? 0
    const reduceOnce: Scheme['reduce'] =
      reduce &&
      ((depth) => {
        if (!known.has(key))
          known.set(
            key,
            timed(() => reduce(depth, settings)),
          )
        return known.get(key).value
      })

    const { value, seconds } = timed(() => {
      const few = pickSamples(points, range(Math.min(settings.reducerPoints, points.rows.count)))
      const projection = fitProjection({ ...scheme, reduce: reduceOnce }, few, settings)
      const rows = projection ? product(points.rows, projection) : points.rows
      return {
        probes: this.probes,
        projection,
        classifier: scheme.classify({ ...points, rows }, settings, new Random(seed), report),
      }
    })
    return { value, seconds: seconds + shared }
  }

  private placesFor(fold: Fold): { points: Samples; row: number }[] {
    return this.groups
      .filter(({ scoredBy }) => scoredBy !== fold)
      .flatMap(({ points }) => range(points.rows.count).map((row) => ({ points, row })))
  }

  private shuffledPoints(fold: Fold, random: Random): Samples {
    const places = random.sample(this.placesFor(fold), this.settings.points)
    const classes = Uint8Array.from(places, ({ points, row }) => points.classes[row])
    if (new Set(classes).size < 2)
      throw new Error('the frames to train on must have at least two parts labelled on a person')
    const { rows: first, classCount } = places[0].points
    const rows = zeroRows(places.length, first.width)
    for (const [place, { points, row }] of places.entries()) rowOf(rows, place).set(rowOf(points.rows, row))
    return { rows, classes, classCount }
  }
}
