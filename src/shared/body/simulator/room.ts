// Room space has the floor at y = 0 and the sensor above the origin, looking along +z.
import { type Camera, unproject } from '../../depth/camera'
import { AXES, rotate, type Vec3 } from '../../depth/vector'
import type { Random } from '../../random'
import { FAR_MM } from './canvas'

/** Where the sensor is. */
export interface Mount {
  heightMetres: number
  /** Positive looks down. */
  tiltDegrees: number
  rollDegrees?: number
}

/** A solid between two opposite corners, the lower coordinates first. */
export type Box = readonly [Vec3, Vec3]

/** A direction of room space, as the sensor has it. */
export const toSensor = ({ tiltDegrees, rollDegrees = 0 }: Mount, direction: Vec3): Vec3 =>
  rotate(rotate(direction, [1, 0, 0], (-tiltDegrees * Math.PI) / 180), [0, 0, 1], (rollDegrees * Math.PI) / 180)

const block = (x: number, z: number, width: number, depth: number, top: number, bottom = 0): Box => [
  [x - width / 2, bottom, z - depth / 2],
  [x + width / 2, top, z + depth / 2],
]

function onLegs(x: number, z: number, width: number, depth: number, top: number): Box[] {
  const legs = [-0.45, 0.45].flatMap((dx) =>
    [-0.45, 0.45].map((dz) => block(x + dx * width, z + dz * depth, 0.045, 0.045, top)),
  )
  return [block(x, z, width, depth, top, top - 0.04), ...legs]
}

/** Floor, ceiling, walls and furniture. The floor is clear within 1.3 m of the sensor's axis, as far as 3.7 m. */
export function randomRoom(random: Random): Box[] {
  const back = random.uniform(4.6, 5.2)
  const [left, right] = [-random.uniform(2.3, 2.8), random.uniform(2.3, 2.8)]
  const side = random.pick([-1, 1])
  const [chairX, chairZ] = [-side * 1.65, random.uniform(3, 3.6)]
  const sofaX = -side * random.uniform(0.3, 1)
  return [
    block(0, 0, 20, 20, 0, -1),
    block(0, 0, 20, 20, 3.7, 2.7),
    block(0, back + 0.5, 20, 1, 3),
    block(left - 0.5, 0, 1, 20, 3),
    block(right + 0.5, 0, 1, 20, 3),
    block(side * random.uniform(1, 1.6), back - 0.22, 0.9, 0.44, random.uniform(1.1, 2)),
    block(sofaX, back - 0.4, 1.6, 0.8, 0.43),
    block(sofaX, back - 0.12, 1.6, 0.24, 0.85),
    ...onLegs(side * 1.8, random.uniform(2.9, 3.4), 0.8, 1.1, 0.74),
    ...onLegs(chairX, chairZ, 0.44, 0.44, 0.46),
    block(chairX, chairZ + 0.2, 0.44, 0.04, 0.9, 0.46),
  ]
}

/** The exact depth of the empty room. */
export function renderRoom(room: readonly Box[], camera: Camera, mount: Mount): Float32Array {
  const [xAxis, yAxis, zAxis] = AXES.map((axis) => toSensor(mount, axis))
  const slabs = Float64Array.from(
    room.flatMap(([low, high]) => [
      low[0],
      high[0],
      low[1] - mount.heightMetres,
      high[1] - mount.heightMetres,
      low[2],
      high[2],
    ]),
  )
  const depthMm = new Float32Array(camera.width * camera.height)
  for (let pixel = 0; pixel < depthMm.length; pixel++) {
    const [x, y] = unproject(camera, pixel % camera.width, Math.floor(pixel / camera.width), 1)
    const perX = 1 / (x * xAxis[0] + y * xAxis[1] + xAxis[2])
    const perY = 1 / (x * yAxis[0] + y * yAxis[1] + yAxis[2])
    const perZ = 1 / (x * zAxis[0] + y * zAxis[1] + zAxis[2])
    // A ray meets the low face of a slab first when it runs towards higher values.
    const [nearX, nearY, nearZ] = [perX > 0 ? 0 : 1, perY > 0 ? 2 : 3, perZ > 0 ? 4 : 5]
    let nearest = FAR_MM / 1000
    for (let at = 0; at < slabs.length; at += 6) {
      const enters = Math.max(slabs[at + nearX] * perX, slabs[at + nearY] * perY, slabs[at + nearZ] * perZ)
      if (enters <= 0 || enters >= nearest) continue
      const leaves = Math.min(
        slabs[at + (nearX ^ 1)] * perX,
        slabs[at + (nearY ^ 1)] * perY,
        slabs[at + (nearZ ^ 1)] * perZ,
      )
      if (enters <= leaves) nearest = enters
    }
    depthMm[pixel] = nearest * 1000
  }
  return depthMm
}
