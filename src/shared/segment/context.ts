// The second pass: a U-shaped network that sees the first pass's chances, the surface around each cell, and through
// its coarser levels the whole body.
import { type Architecture, type Layer, randomWeights } from '../learn/network'
import type { Rows } from '../learn/rows'
import { range } from '../numbers'
import type { Random } from '../random'
import { SCORE_WIDTH } from './blend'
import type { Probes } from './features'

export interface Context {
  /** Read at every cell: the network's first input. Its second is the first pass's chances. */
  probes: Probes
  architecture: Architecture
  weights: Float32Array
}

/** By level, the finest first: signals a cell, and layers that look around on the way down and on the way up. */
const LEVELS = [
  { width: 24, down: 1, up: 0 },
  { width: 40, down: 1, up: 1 },
  { width: 64, down: 1, up: 1 },
  { width: 64, down: 2, up: 0 },
]
/** The first pass is run on cells twice the size of the finest, for a third of the cost. */
const FIRST_PASS_LEVEL = 1

// The first input's columns: the probes, then x, y and z, then the cues of `addBodyCues`.
const PROBE_COUNT = 56
const [HEIGHT, BELOW_TOP, ABOVE_BOTTOM, MIRRORED] = [57, 59, 60, 61]
const SURFACE_WIDTH = 64
const [NEAREST_PROBE_M, FURTHEST_PROBE_M] = [0.015, 0.5]

export function untrainedContext(random: Random): Context {
  const architecture = contextArchitecture()
  return { probes: spiralProbes(), architecture, weights: randomWeights(architecture, random) }
}

/**
 * Fills the spare columns of each cell's features. Hips and knees lie at a share of the body's height, which a few
 * layers measure badly. And a sensor's shadows and a labeller's habits have a side, which mirrored copies must not blur.
 */
export function addBodyCues({ count, width, values }: Rows, mirrored: boolean): void {
  let [top, bottom] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY]
  for (let at = HEIGHT; at < count * width; at += width) {
    top = Math.max(top, values[at])
    bottom = Math.min(bottom, values[at])
  }
  const standardised = (metres: number) => 3 * (metres - 0.8)
  for (let row = 0; row < count * width; row += width) {
    values[row + BELOW_TOP] = standardised(top - values[row + HEIGHT])
    values[row + ABOVE_BOTTOM] = standardised(values[row + HEIGHT] - bottom)
    values[row + MIRRORED] = mirrored ? -1 : 1
  }
}

/** A sunflower spiral, denser near the cell. */
function spiralProbes(): Probes {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5))
  const offsets = range(PROBE_COUNT).flatMap((probe) => {
    const radius = NEAREST_PROBE_M * (FURTHEST_PROBE_M / NEAREST_PROBE_M) ** (probe / (PROBE_COUNT - 1))
    return [radius * Math.cos(probe * goldenAngle), radius * Math.sin(probe * goldenAngle), 0, 0]
  })
  return { offsets: Float32Array.from(offsets), capMm: 200, signed: true }
}

function contextArchitecture(): Architecture {
  const inputs = [
    { level: 0, width: SURFACE_WIDTH },
    { level: FIRST_PASS_LEVEL, width: SCORE_WIDTH },
  ]
  const layers: Layer[] = []
  let latest = 0
  const add = (level: number, reach: Layer['reach'], more: Partial<Layer> = {}) => {
    layers.push({ level, width: LEVELS[level].width, reach, input: latest, ...more })
    latest = inputs.length + layers.length - 1
  }
  const lookAround = (level: number, times: number) => {
    for (let time = 0; time < times; time++) add(level, 'around', { plus: latest })
  }

  const skips = LEVELS.map(({ down }, level) => {
    add(level, level ? 'down' : 'point', { linear: level === FIRST_PASS_LEVEL })
    if (level === FIRST_PASS_LEVEL) add(level, 'point', { input: 1, plus: latest })
    lookAround(level, down)
    return latest
  })
  for (let level = LEVELS.length - 2; level >= 0; level--) {
    add(level, 'up', { plus: skips[level] })
    lookAround(level, LEVELS[level].up)
  }
  add(0, 'point', { plus: latest })
  add(0, 'point', { width: SCORE_WIDTH, linear: true })
  return { inputs, layers }
}
