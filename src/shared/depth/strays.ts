// Hands held out in front, and legs behind one another, are regions of their own. This gives them to their people.
import { type Claim, nearestClaim, offAxis } from './claims'
import { type Grid, Kind, surfaceStepMm } from './grid'
import type { Region } from './regions'
import type { Scenery } from './scenery'

// Square metres, as seen from the sensor.
const LEAST_LIMB = 0.01
const MOST_FOOT = 0.04
const MOST_LIMB = 0.25

const FURTHEST_METRES = 1.25
/** How far a limb may be from the part of the body that it overlaps in the image. */
const MOST_BEHIND_MM = 600
const MOST_BEFORE_MM = 750
/** What stands on the floor further off than this, and is larger than a foot, is furniture. */
const LONGEST_STRIDE_MM = 300
const SHADOW_CELLS = 3

/** `persons` is by owner − 1. */
export function gatherStrays(
  grid: Grid,
  scenery: Scenery,
  strays: Region[],
  persons: Claim[],
  owners: Int32Array,
): void {
  for (const region of strays) {
    const nearest = nearestClaim(region.centre, persons)
    const isNear = region.area < MOST_LIMB && offAxis(region.centre, nearest.anchor, scenery.up) < FURTHEST_METRES
    const cannotBeRoom = scenery.bare || (scenery.emptyRoomMm && isNear && region.area > LEAST_LIMB)
    if (!cannotBeRoom && !isNear) continue
    const owner = cannotBeRoom ? persons.indexOf(nearest) + 1 : ownerBeside(grid, scenery, region, owners)
    for (const cell of region.cells) owners[cell] = owner
  }
}

/** The person whom a region overlaps in the image at about their depth, unless it is a piece of the room. */
function ownerBeside(
  { depthMm, camera }: Grid,
  { kinds }: Scenery,
  { cells, area }: Region,
  owners: Int32Array,
): number {
  const strides = [-1, 1, -camera.width, camera.width]
  const touches = { person: 0, room: 0, floor: 0 }
  let [owner, gapMm] = [0, Infinity]
  for (const cell of cells) {
    for (const stride of strides) {
      let next = cell + stride
      for (let skipped = 0; skipped < SHADOW_CELLS && kinds[next] === Kind.NoReading; skipped++) next += stride
      const beforeMm = depthMm[next] - depthMm[cell]
      const isJoined = Math.abs(beforeMm) < surfaceStepMm(depthMm[cell])
      if (isJoined && kinds[next] === Kind.Fixed) touches.room++
      if (isJoined && kinds[next] === Kind.Floor) touches.floor++
      if (!owners[next] || beforeMm < -MOST_BEHIND_MM || beforeMm > MOST_BEFORE_MM) continue
      touches.person++
      if (Math.abs(beforeMm) < gapMm) [owner, gapMm] = [owners[next], Math.abs(beforeMm)]
    }
  }
  const standsApart = touches.floor > 0 && area > MOST_FOOT && gapMm > LONGEST_STRIDE_MM
  return touches.room > 0.25 * touches.person || standsApart ? 0 : owner
}
