// From the owners of a grid's cells to a mask of the whole frame.
import { signedFx } from './camera'
import { floorThickness } from './floor'
import type { DepthFrame, PixelBox } from './frame'
import { type Grid, Kind, surfaceStepMm } from './grid'
import type { PeopleHints } from './hints'
import { isInEmptyRoom, type Scenery } from './scenery'

/** A foot is this long, from where it is clear of the floor's margin to its toes. */
const FOOT_MM = 120

/** The pixels that can belong to anybody: those less than a cell from an owned one. */
export function boxAround(owners: Int32Array, grid: Grid, frame: DepthFrame): PixelBox {
  const { width, height } = grid.camera
  let [left, top, right, bottom] = [width, height, 0, 0]
  for (let j = 0, cell = 0; j < height; j++) {
    for (let i = 0; i < width; i++, cell++) {
      if (!owners[cell]) continue
      if (i < left) left = i
      if (i > right) right = i
      if (j < top) top = j
      bottom = j
    }
  }
  return {
    left: Math.max(0, (left - 1) * grid.step),
    top: Math.max(0, (top - 1) * grid.step),
    right: Math.min(frame.camera.width, (right + 1) * grid.step),
    bottom: Math.min(frame.camera.height, (bottom + 1) * grid.step),
  }
}

/** Gives people back what the floor's margin took of their feet. */
export function regrowFeet(grid: Grid, { kinds, floor }: Scenery, owners: Int32Array): void {
  if (!floor) return
  const { depthMm, slopeX, slopeY } = grid
  const { width, fx } = grid.camera
  const [nx, ny, nz] = floor.normal
  const strides = [-1, 1, width]
  let front: number[] = []
  for (let cell = 0; cell < owners.length; cell++) if (owners[cell]) front.push(cell)
  for (let steps = 1; front.length; steps++) {
    const reached: number[] = []
    for (const cell of front) {
      for (const stride of strides) {
        const next = cell + stride
        if (kinds[next] !== Kind.Floor || owners[next] || (steps * depthMm[next]) / fx > FOOT_MM) continue
        const z = depthMm[next] / 1000
        const height = (nx * slopeX[next % width] + ny * slopeY[Math.floor(next / width)] + nz) * z + floor.offset
        if (height < floorThickness(z) || Math.abs(depthMm[next] - depthMm[cell]) > surfaceStepMm(depthMm[cell]))
          continue
        owners[next] = owners[cell]
        reached.push(next)
      }
    }
    front = reached
  }
}

/** Each pixel goes with whichever of the four cells around it is nearest in depth. */
export function ownedPixels(
  frame: DepthFrame,
  grid: Grid,
  { kinds, floor, emptyRoomMm, bare }: Scenery,
  owners: Int32Array,
  { depthRange }: PeopleHints,
): Uint8Array {
  const { camera, depthMm } = frame
  const { step, depthMm: cellMm } = grid
  const { width, height } = grid.camera
  const mask = new Uint8Array(depthMm.length)
  const [nearMm, farMm] = depthRange ? [1000 * depthRange.near, 1000 * depthRange.far] : [1, Infinity]
  const [nx, ny, nz] = floor?.normal ?? [0, 0, 0]
  const [perColumn, perRow] = [nx / signedFx(camera), -ny / camera.fy]
  const atOrigin = nz - camera.cx * perColumn - camera.cy * perRow
  const corners = new Int32Array(4)

  function ownerOf(depth: number): number {
    let owner = 0
    let nearest = bare ? Infinity : 1.5 * surfaceStepMm(depth)
    for (let corner = 0; corner < 4; corner++) {
      const cell = corners[corner]
      const apart = Math.abs(cellMm[cell] - depth)
      // The floor is told from a foot by height, which is far sharper than depth.
      if (apart >= nearest || !cellMm[cell] || (kinds[cell] === Kind.Floor && !owners[cell])) continue
      nearest = apart
      owner = owners[cell]
    }
    return owner
  }

  function fillSquare(left: number, top: number, inside: number): void {
    for (let v = top; v < Math.min(top + step, camera.height); v++) {
      for (let u = left; u < Math.min(left + step, camera.width); u++) {
        const pixel = v * camera.width + u
        const depth = depthMm[pixel]
        if (!depth || depth < nearMm || depth > farMm) continue
        if (inside && Math.abs(depth - cellMm[corners[0]]) < 60) {
          mask[pixel] = inside
          continue
        }
        const z = depth / 1000
        if (floor && (atOrigin + u * perColumn + v * perRow) * z + floor.offset < floorThickness(z)) continue
        if (!emptyRoomMm || !isInEmptyRoom(depth, emptyRoomMm[pixel])) mask[pixel] = ownerOf(depth)
      }
    }
  }

  for (let j = 0, cell = 0; j < height; j++) {
    const down = j < height - 1 ? width : 0
    for (let i = 0; i < width; i++, cell++) {
      const right = i < width - 1 ? 1 : 0
      const owner = owners[cell]
      if (!(owner | owners[cell + right] | owners[cell + down] | owners[cell + down + right])) continue
      corners[0] = cell
      corners[1] = cell + right
      corners[2] = cell + down
      corners[3] = cell + down + right
      const isInside =
        owners[cell + right] === owner && owners[cell + down] === owner && owners[cell + down + right] === owner
      fillSquare(i * step, j * step, isInside ? owner : 0)
    }
  }
  return mask
}
