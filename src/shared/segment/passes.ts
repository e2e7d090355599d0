// A model's passes, loaded into kernel memory and run on one person at a time, for inference and for training alike.
import { Algebra } from '../learn/algebra'
import { type Mesh, Network } from '../learn/network'
import type { Rows } from '../learn/rows'
import { Blender, SCORE_WIDTH } from './blend'
import { Cells } from './cells'
import { addBodyCues, type Context } from './context'
import { mirrors, UNDISTORTED } from './distortion'
import { FeatureReader } from './features'
import type { Figure } from './figure'
import { type FirstPass, loadFirstPass } from './first-pass'
import { Grid } from './grid'
import { Pyramid } from './pyramid'

export interface Passes {
  /** In centimetres. */
  cellSize: number
  firstPass: FirstPass
  context?: Context
}

interface Scored {
  scores: Rows
  /** What the context network's backward pass needs. */
  signals: Rows[]
  mesh?: Mesh
}

/** Enough to paint the largest image; pages that are never touched cost nothing. */
const MEMORY_MEGABYTES = 192

export class LoadedPasses {
  readonly algebra = new Algebra(MEMORY_MEGABYTES)
  readonly grid = new Grid(this.algebra)
  readonly cells: Cells
  readonly blender: Blender
  readonly context?: { network: Network; pyramid: Pyramid; reader: FeatureReader }
  private readonly firstPass

  constructor({ cellSize, firstPass, context }: Passes) {
    const { algebra } = this
    this.cells = new Cells(algebra, cellSize)
    this.blender = new Blender(algebra, this.cells)
    this.firstPass = loadFirstPass(algebra, firstPass)
    this.context = context && {
      network: new Network(algebra, context.architecture, context.weights),
      pyramid: new Pyramid(
        algebra,
        this.cells,
        1 + Math.max(...context.architecture.layers.map((layer) => layer.level)),
      ),
      reader: new FeatureReader(algebra, context.probes),
    }
  }

  /** Scores every cell of the person. The result lasts until the caller's scope in `algebra` ends. */
  run(figure: Figure, { distortion = UNDISTORTED, withoutFirstPass = false } = {}): Scored {
    const { algebra, grid, cells, context } = this
    grid.show(figure, distortion)
    cells.cover(grid)
    if (!context) return { scores: this.firstPass(grid, cells.places), signals: [] }

    const { network, pyramid, reader } = context
    const mesh = pyramid.mesh()
    const surface = reader.read(grid, cells.places)
    addBodyCues(surface, mirrors(distortion))
    const { places } = pyramid.levels[network.architecture.inputs[1].level]
    const chances = withoutFirstPass
      ? algebra.zeros(places.length, SCORE_WIDTH)
      : this.blender.chances(this.firstPass(grid, places))
    const signals = network.forward(mesh, [surface, chances])
    return { scores: signals[signals.length - 1], signals, mesh }
  }
}
