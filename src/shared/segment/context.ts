// The second pass: a U-shaped network that sees the first pass's chances, the surface around each cell, and through
// its coarser levels the whole body.
import type { Architecture, Layer } from '../learn/network'
import { range } from '../numbers'
import { SCORE_WIDTH } from './blend'
import { POSITION_WIDTH, type Probes } from './features'

export interface Context {
  /** Read at every cell: the network's first input. Its second is the first pass's chances. */
  probes: Probes
  architecture: Architecture
  weights: Float32Array
}

const WIDTHS = [24, 40, 64, 64]
const DOWN = [1, 1, 1, 2]
const UP = [1, 1, 1]
const SURFACE_WIDTH = 32

/** A sunflower spiral of probes, denser near the cell. */
export function surfaceProbes(): Probes {
  const count = SURFACE_WIDTH - POSITION_WIDTH
  const goldenAngle = Math.PI * (3 - Math.sqrt(5))
  const offsets = range(count).flatMap((probe) => {
    const radius = 0.015 * (0.12 / 0.015) ** (probe / (count - 1))
    return [radius * Math.cos(probe * goldenAngle), radius * Math.sin(probe * goldenAngle), 0, 0]
  })
  return { offsets: Float32Array.from(offsets), capMm: 120, signed: true }
}

export function contextArchitecture(): Architecture {
  const inputs = [
    { level: 0, width: SURFACE_WIDTH },
    { level: 1, width: SCORE_WIDTH },
  ]
  const layers: Layer[] = []
  let latest = 0
  const add = (level: number, reach: Layer['reach'], more: Partial<Layer> = {}) => {
    layers.push({ level, width: WIDTHS[level], reach, input: latest, ...more })
    latest = inputs.length + layers.length - 1
  }
  const skips = WIDTHS.map((_, level) => {
    const joins = level === inputs[1].level
    add(level, level ? 'down' : 'point', { linear: joins })
    if (joins) add(level, 'point', { input: 1, plus: latest })
    for (let n = 0; n < DOWN[level]; n++) add(level, 'around', { plus: latest })
    return latest
  })
  for (let level = WIDTHS.length - 2; level >= 0; level--) {
    add(level, 'up', { plus: skips[level] })
    for (let n = 0; n < UP[level]; n++) add(level, 'around', { plus: latest })
  }
  add(0, 'point', { width: SCORE_WIDTH, linear: true })
  return { inputs, layers }
}
