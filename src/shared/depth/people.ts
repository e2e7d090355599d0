// Finding the people in a depth frame: the one step that labelling, training and the live view all begin with.
import { contentOf } from './cut-out'
import type { DepthFrame } from './frame'
import { gridOf } from './grid'
import type { PeopleHints } from './hints'
import { boxAround, ownedPixels, regrowFeet } from './owned-pixels'
import { findOwners } from './owners'
import { applyPaint, type People, peopleOfMask } from './person-mask'
import { findScenery } from './scenery'
import { solePerson } from './sole-person'

export type { People, Person } from './person-mask'

/** Focal lengths in cells: at 3 m a cell is 4 cm wide for a glance, and 2 cm for a search. */
const GLANCE_FOCAL = 70
const SEARCH_FOCAL = 140

/** People are numbered from 1, from the image's left. */
export function findPeople(frame: DepthFrame, hints: PeopleHints = {}): People {
  const people = findUnpainted(frame, hints)
  if (!hints.painted) return people
  applyPaint(frame, people.mask, hints.painted)
  return peopleOfMask(frame, people.mask)
}

function findUnpainted(frame: DepthFrame, hints: PeopleHints): People {
  const content = contentOf(gridOf(frame, GLANCE_FOCAL))
  const isPlain = !hints.depthRange && !hints.picks?.length && !hints.emptyRoomMm && (hints.bodies?.length ?? 0) < 2
  if (content === 'one person' && isPlain) return solePerson(frame)
  const grid = gridOf(frame, SEARCH_FOCAL)
  const scenery = findScenery(grid, frame.camera.width, content, hints)
  const owners = findOwners(grid, scenery, hints)
  regrowFeet(grid, scenery, owners)
  numberFromLeft(owners, grid.camera.width)
  return peopleOfMask(frame, ownedPixels(frame, grid, scenery, owners, hints), boxAround(owners, grid, frame))
}

function numberFromLeft(owners: Int32Array, width: number): void {
  const spans: { owner: number; columns: number; cells: number }[] = []
  for (let cell = 0; cell < owners.length; cell++) {
    const owner = owners[cell]
    if (!owner) continue
    spans[owner] ??= { owner, columns: 0, cells: 0 }
    spans[owner].columns += cell % width
    spans[owner].cells++
  }
  const numbers = new Uint8Array(spans.length + 1)
  const inOrder = spans.filter(Boolean).sort((a, b) => a.columns / a.cells - b.columns / b.cells)
  for (const [index, { owner }] of inOrder.entries()) numbers[owner] = index + 1
  for (let cell = 0; cell < owners.length; cell++) owners[cell] = numbers[owners[cell]]
}
