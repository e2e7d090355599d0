// The cells at ever coarser levels, each twice the size of the last, and the links that a sparse network runs over.
import type { KernelMemory } from '../kernel'
import type { Links } from '../learn/algebra'
import type { Mesh } from '../learn/network'
import { range } from '../numbers'
import { CellMap, type Cells } from './cells'

function link(links: Links, from: number, to: number): void {
  links.from[links.count] = from
  links.to[links.count++] = to
}

export class Pyramid {
  readonly levels: CellMap[]
  /** By level: nine sets of links between cells, one for each direction and one from each cell to itself. */
  private readonly neighbours: Links[][]
  /** By level: four sets of links from its cells to the next level's, one for each quarter. */
  private readonly parents: Links[][]

  constructor(memory: KernelMemory, cells: Cells, depth: number) {
    this.levels = [cells]
    while (this.levels.length < depth) {
      this.levels.push(new CellMap(memory, Math.ceil(this.levels[this.levels.length - 1].side / 2) + 1))
    }
    const linkSets = (count: number) =>
      this.levels.map(({ side }) =>
        range(count).map(() => ({
          count: 0,
          from: memory.array(Int32Array, side ** 2),
          to: memory.array(Int32Array, side ** 2),
        })),
      )
    this.neighbours = linkSets(9)
    this.parents = linkSets(4)
  }

  /** Builds every level from the cells as they now are. */
  mesh(): Mesh {
    this.levels.forEach((level, index) => {
      linkNeighbours(level, this.neighbours[index])
      if (index + 1 < this.levels.length) coarsen(level, this.levels[index + 1], this.parents[index])
    })
    return { counts: this.levels.map((level) => level.count), neighbours: this.neighbours, parents: this.parents }
  }
}

function linkNeighbours({ count, side, slots, cellAt }: CellMap, directions: Links[]): void {
  for (let direction = 0; direction < 9; direction++) {
    const links = directions[direction]
    const step = (Math.floor(direction / 3) - 1) * side + (direction % 3) - 1
    links.count = 0
    for (let cell = 0; cell < count; cell++) {
      const neighbour = cellAt[slots[cell] + step]
      if (neighbour >= 0) link(links, neighbour, cell)
    }
  }
}

function coarsen({ count, side, slots, places }: CellMap, coarse: CellMap, quarters: Links[]): void {
  coarse.clear()
  for (const links of quarters) links.count = 0
  for (let cell = 0; cell < count; cell++) {
    const column = (slots[cell] % side) - 1
    const row = Math.floor(slots[cell] / side) - 1
    const slot = ((row >> 1) + 1) * coarse.side + (column >> 1) + 1
    if (coarse.cellAt[slot] < 0) coarse.add(slot, places[cell])
    link(quarters[2 * (row & 1) + (column & 1)], cell, coarse.cellAt[slot])
  }
}
