// A sparse convolutional network over cells at several scales. Every layer is one formula,
//   output = rectify(bias + an earlier layer's output + Σ over directions of linked input rows · that direction's weights),
// so only cells that exist cost anything, and the backward pass is the same products with the links reversed.
import type { Random } from '../random'
import type { Algebra, Links, Rounded } from './algebra'
import type { Rows } from './rows'

/** The cells of one sample, by level, the finest first. */
export interface Mesh {
  counts: number[]
  neighbours: Links[][]
  /** From a level's cells to the next level's. */
  parents: Links[][]
}

/** Values that have a row for each cell of a level. */
export interface Signal {
  level: number
  width: number
}

/** Signals are numbered with the network's inputs first, then each layer's output. */
export interface Layer extends Signal {
  input: number
  /** `point` reads the same cell; `around` its neighbours; `down` its four quarters; `up` the cell it is a quarter of. */
  reach: 'point' | 'around' | 'down' | 'up'
  /** A signal of the same shape that is added. */
  plus?: number
  /** No rectifier. */
  linear?: boolean
}

export interface Architecture {
  inputs: Signal[]
  /** The last one's output is the network's. */
  layers: Layer[]
}

export interface LayerWeights {
  /** Every direction's weights, stacked. */
  all: Rows
  directions: Rows[]
  biases: Float32Array
}

const DIRECTIONS = { point: 1, around: 9, down: 4, up: 4 }

const inputWidth = ({ inputs, layers }: Architecture, layer: Layer): number => [...inputs, ...layers][layer.input].width

export const weightCount = (architecture: Architecture): number =>
  architecture.layers.reduce(
    (sum, layer) => sum + (DIRECTIONS[layer.reach] * inputWidth(architecture, layer) + 1) * layer.width,
    0,
  )

/** Views, layer by layer, of one flat array of weights or of their slopes. */
export function layerWeights(architecture: Architecture, flat: Float32Array): LayerWeights[] {
  let next = 0
  const view = (first: number, count: number, width: number): Rows => ({
    count,
    width,
    values: flat.subarray(first, first + count * width),
  })
  return architecture.layers.map((layer) => {
    const [first, count, { width }, length] = [next, inputWidth(architecture, layer), layer, DIRECTIONS[layer.reach]]
    next += (length * count + 1) * width
    return {
      all: view(first, length * count, width),
      directions: Array.from({ length }, (_, direction) => view(first + direction * count * width, count, width)),
      biases: flat.subarray(next - width, next),
    }
  })
}

/** He's start, made smaller where a layer only adds to an earlier signal. */
export function randomWeights(architecture: Architecture, random: Random): Float32Array {
  const flat = new Float32Array(weightCount(architecture))
  layerWeights(architecture, flat).forEach(({ all, directions }, index) => {
    const { reach, plus, linear } = architecture.layers[index]
    const inputs = reach === 'up' ? directions[0].count : all.count
    const deviation = Math.sqrt(2 / inputs) * (plus !== undefined || linear ? 0.35 : 1)
    for (let at = 0; at < all.values.length; at++) all.values[at] = random.normal(0, deviation)
  })
  return flat
}

const reversed = ({ count, from, to }: Links): Links => ({ count, from: to, to: from })

function linksOf({ reach, level }: Layer, mesh: Mesh): (Links | undefined)[] {
  if (reach === 'around') return mesh.neighbours[level]
  if (reach === 'down') return mesh.parents[level - 1]
  return reach === 'up' ? mesh.parents[level].map(reversed) : [undefined]
}

export class Network {
  private readonly weights: Float32Array
  private readonly layers: LayerWeights[]
  /** By layer and direction: the weights for the forward pass, and transposed for the backward one. */
  private readonly rounded: { forward: Rounded; backward: Rounded }[][]

  constructor(
    private readonly algebra: Algebra,
    readonly architecture: Architecture,
    weights: Float32Array,
  ) {
    this.weights = algebra.array(Float32Array, weights.length)
    this.layers = layerWeights(architecture, this.weights)
    const room = (rows: Rows) => algebra.rounded(rows, 'right')
    this.rounded = this.layers.map(({ directions }) =>
      directions.map((rows) => ({ forward: room(rows), backward: room(rows) })),
    )
    this.setWeights(weights)
  }

  setWeights(weights: Float32Array): void {
    const { algebra } = this
    this.weights.set(weights)
    this.layers.forEach(({ directions }, index) => {
      directions.forEach((rows, direction) => {
        const pair = this.rounded[index][direction]
        pair.forward = algebra.rounded(rows, 'right', pair.forward.values)
        pair.backward = algebra.scoped(() => algebra.rounded(algebra.transposed(rows), 'right', pair.backward.values))
      })
    })
  }

  /** Every signal, the network's output last. */
  forward(mesh: Mesh, inputs: Rows[]): Rows[] {
    const { algebra } = this
    const signals = [...inputs]
    this.architecture.layers.forEach((layer, index) => {
      const input = algebra.rounded(signals[layer.input], 'left')
      const output = algebra.repeated(this.layers[index].biases, mesh.counts[layer.level])
      if (layer.plus !== undefined) algebra.combine(output.values, 1, signals[layer.plus].values)
      linksOf(layer, mesh).forEach((links, direction) => {
        algebra.addRoundedProduct(output, input, this.rounded[index][direction].forward, links)
      })
      if (!layer.linear) algebra.gate(output.values, output.values)
      signals.push(output)
    })
    return signals
  }

  /** Adds to `weightSlopes` the gradient of a loss whose gradient at the output is `outputSlopes`. */
  backward(mesh: Mesh, signals: Rows[], outputSlopes: Rows, weightSlopes: LayerWeights[]): void {
    const { algebra } = this
    const { inputs, layers } = this.architecture
    const slopes = [...signals.slice(0, -1).map(({ count, width }) => algebra.zeros(count, width)), outputSlopes]
    for (let index = layers.length - 1; index >= 0; index--) {
      const layer = layers[index]
      const slope = slopes[inputs.length + index]
      if (!layer.linear) algebra.gate(slope.values, signals[inputs.length + index].values)
      if (layer.plus !== undefined) algebra.combine(slopes[layer.plus].values, 1, slope.values)
      algebra.addColumnSums(weightSlopes[index].biases, slope)
      const roundedSlope = algebra.rounded(slope, 'left')
      linksOf(layer, mesh).forEach((links, direction) => {
        algebra.addCrossProduct(weightSlopes[index].directions[direction], signals[layer.input], slope, links)
        if (layer.input < inputs.length) return
        algebra.addRoundedProduct(
          slopes[layer.input],
          roundedSlope,
          this.rounded[index][direction].backward,
          links && reversed(links),
        )
      })
    }
  }
}
