// Finding the people in a depth frame: the one step that labelling, training and the live view all begin with.
import { contentOf, everyReading } from './cut-out'
import type { DepthFrame, PixelBox } from './frame'
import { gridOf } from './grid'
import type { PeopleHints } from './hints'
import { boxAround, ownedPixels, regrowFeet } from './owned-pixels'
import { findOwners } from './owners'
import { applyPaint, type People, peopleOfMask } from './person-mask'
import { findScenery } from './scenery'

export type { People, Person } from './person-mask'

/** Focal lengths in cells: at 3 m a cell is 4 cm wide for a glance, and 2 cm for a search. */
const GLANCE_FOCAL = 70
const SEARCH_FOCAL = 140

/** People are numbered from 1, from the image's left. */
export function findPeople(frame: DepthFrame, hints: PeopleHints = {}): People {
  const { mask, box } = findMask(frame, hints)
  if (!hints.painted) return peopleOfMask(frame, mask, box)
  applyPaint(frame, mask, hints.painted)
  return peopleOfMask(frame, mask)
}

function findMask(frame: DepthFrame, hints: PeopleHints): { mask: Uint8Array; box: PixelBox } {
  const glance = gridOf(frame, GLANCE_FOCAL)
  const content = contentOf(glance)
  const isPlain = !hints.depthRange && !hints.picks?.length && !hints.emptyRoomMm && (hints.bodies?.length ?? 0) < 2
  if (content === 'one person' && isPlain) {
    const box = boxAround(glance.depthMm, glance, frame, 5)
    return { mask: everyReading(frame, box), box }
  }
  const grid = gridOf(frame, SEARCH_FOCAL)
  const scenery = findScenery(grid, frame.camera.width, content, hints)
  const owners = findOwners(grid, scenery, hints)
  regrowFeet(grid, scenery, owners)
  numberFromLeft(owners, grid.camera.width)
  return { mask: ownedPixels(frame, grid, scenery, owners, hints), box: boxAround(owners, grid, frame, 1) }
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
