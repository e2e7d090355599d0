// Which cells of a grid belong to the room: its floor, its large flat surfaces, and all that the empty room shows.

import { CLICK_REACH, offAxis, TRUNK_RADIUS } from './claims'
import type { Content } from './cut-out'
import { BLOCK, flatPatches, type Patch } from './flat-patches'
import { findFloor, floorThickness } from './floor'
import { pointAt } from './frame'
import { cellAt, type Grid, Kind, kindsOfReadings, noiseMm } from './grid'
import type { PeopleHints, Plane } from './hints'
import { distance, dot, type Vec3 } from './vector'

export interface Scenery {
  /** A `Kind` for each cell. */
  kinds: Uint8Array
  floor?: Plane
  up: Vec3
  /** No room was found: the background has been removed. */
  bare: boolean
  /** The empty room, unless the sensor has been moved since it was taken. */
  emptyRoomMm?: Uint16Array
}

/** Beyond this a body is too few readings, and too noisy, to tell from anything else. */
const FURTHEST_MM = 8000
/** More of the floor is cut than is really floor, so that no strip of it ties a person to the furniture. */
const FLOOR_MARGIN = 2.5

/** No body has a flat stretch this large. Level ones are smaller still: a lap, a bent back. */
function isFurnishing({ area, curvature, plane }: Patch, up: Vec3): boolean {
  const level = dot(plane.normal, up) > 0.95
  return area > 1.3 || (curvature < 0.8 && area > (level ? 0.15 : 0.3))
}

/** Marks the cells that lie on a patch's plane, in its blocks and in the ragged rim around them. */
function markPatch(grid: Grid, kinds: Uint8Array, { plane, corners }: Patch): void {
  const { depthMm, slopeX, slopeY } = grid
  const { width, height } = grid.camera
  const [nx, ny, nz] = plane.normal
  const withRim = new Set<number>()
  for (const corner of corners) {
    const left = corner % width
    for (let row = corner - BLOCK * width; row <= corner + BLOCK * width; row += BLOCK * width) {
      if (row < 0 || row >= kinds.length) continue
      withRim.add(row)
      if (left > 0) withRim.add(row - BLOCK)
      if (left + BLOCK < width) withRim.add(row + BLOCK)
    }
  }
  for (const corner of withRim) {
    const left = corner % width
    const top = (corner - left) / width
    for (let j = top; j < Math.min(top + BLOCK, height); j++) {
      for (let i = left; i < Math.min(left + BLOCK, width); i++) {
        const cell = j * width + i
        if (kinds[cell]) continue
        const depth = depthMm[cell]
        const awayMm = (nx * slopeX[i] + ny * slopeY[j] + nz) * depth + 1000 * plane.offset
        if (Math.abs(awayMm) < Math.min(1.5 * noiseMm(depth), 20 + 0.012 * depth)) kinds[cell] = Kind.Fixed
      }
    }
  }
}

function markFloor({ camera, depthMm, slopeX, slopeY }: Grid, kinds: Uint8Array, { normal, offset }: Plane): void {
  const [nx, ny, nz] = normal
  for (let j = 0, cell = 0; j < camera.height; j++) {
    for (let i = 0; i < camera.width; i++, cell++) {
      const z = depthMm[cell] / 1000
      const height = (nx * slopeX[i] + ny * slopeY[j] + nz) * z + offset
      if (z && height < FLOOR_MARGIN * floorThickness(z)) kinds[cell] = Kind.Floor
    }
  }
}

export const isInEmptyRoom = (depthMm: number, roomMm: number): boolean =>
  roomMm > 0 && depthMm > roomMm - 1.5 * noiseMm(roomMm)

/** Marks what the empty room shows too, and says whether it is still a picture of this view. */
function markEmptyRoom(grid: Grid, kinds: Uint8Array, emptyRoomMm: Uint16Array, fullWidth: number): boolean {
  const { camera, depthMm, step } = grid
  const shown: number[] = []
  let behind = 0
  for (let j = 0, cell = 0; j < camera.height; j++) {
    for (let i = 0; i < camera.width; i++, cell++) {
      const room = emptyRoomMm[(j * fullWidth + i) * step]
      if (!isInEmptyRoom(depthMm[cell], room)) continue
      shown.push(cell)
      if (depthMm[cell] > room + 3 * noiseMm(room)) behind++
    }
  }
  // Nothing can be seen behind the room's own walls.
  if (behind >= 0.15 * shown.length) return false
  for (const cell of shown) kinds[cell] ||= Kind.Fixed
  return true
}

/** Where the user says that a piece of the room is a person, it is so as far as a body is wide. */
function loosenAround(grid: Grid, kinds: Uint8Array, point: Vec3, up: Vec3): void {
  const clicked = cellAt(grid, point)
  if (kinds[clicked] !== Kind.Fixed || distance(pointAt(grid, clicked), point) > CLICK_REACH) return
  for (let cell = 0; cell < kinds.length; cell++) {
    if (kinds[cell] === Kind.Fixed && offAxis(pointAt(grid, cell), point, up) < TRUNK_RADIUS) kinds[cell] = Kind.Loose
  }
}

export function findScenery(grid: Grid, fullWidth: number, content: Content, hints: PeopleHints): Scenery {
  const kinds = kindsOfReadings(grid)
  const mayBeRoom = content === 'room' || content === 'sparse'
  const patches = mayBeRoom ? flatPatches(grid) : []
  const floor = mayBeRoom ? findFloor(grid, patches, hints.floor) : undefined
  const up = floor?.normal ?? [0, 1, 0]
  // The floor's own patches have a wider tolerance, which would take the feet.
  const isFloor = ({ plane }: Patch) =>
    floor && dot(plane.normal, up) > 0.99 && Math.abs(plane.offset - floor.offset) < 0.1
  const furnishings = patches.filter((patch) => isFurnishing(patch, up) && !isFloor(patch))
  if (floor) markFloor(grid, kinds, floor)
  const roomHolds = hints.emptyRoomMm && markEmptyRoom(grid, kinds, hints.emptyRoomMm, fullWidth)
  // The empty room knows better than a guess from flatness.
  if (!roomHolds) for (const patch of furnishings) markPatch(grid, kinds, patch)
  for (const { point, person } of hints.picks ?? []) if (person) loosenAround(grid, kinds, point, up)
  const { near = 0, far = FURTHEST_MM / 1000 } = hints.depthRange ?? {}
  for (let cell = 0; cell < kinds.length; cell++) {
    if (grid.depthMm[cell] < 1000 * near || grid.depthMm[cell] > 1000 * far) kinds[cell] ||= Kind.Fixed
  }
  const bare = content !== 'room' && content !== 'nothing' && !floor && !furnishings.length
  return { kinds, floor, up, bare, emptyRoomMm: roomHolds ? hints.emptyRoomMm : undefined }
}
