// Films simulated people: depth as a sensor would give it, with the truth beside it.
import { type Camera, signedFx } from '../../depth/camera'
import type { DepthFrame, PixelBox } from '../../depth/frame'
import { add, along, rotate, scale, subtract, type Vec3 } from '../../depth/vector'
import { Random } from '../../random'
import { BlockFinder, blocksOf } from '../blocks'
import { Part } from '../parts'
import { type Body, type FullJoints, mapJoints } from '../skeleton'
import type { Build } from './build'
import { Canvas } from './canvas'
import type { Motion } from './motion'
import { type Readings, type SensorNoise, sense } from './noise'
import { footing, rigOf } from './rig'
import { type Box, type Mount, renderRoom, toSensor } from './room'
import { skinOf } from './skin'

export interface Actor {
  build: Build
  motion: Motion
  /** Where the feet are, in metres: to the side of the sensor's axis, and along the floor from the sensor. */
  x: number
  z: number
  /** 0 faces the sensor; positive turns to the person's right. */
  turnDegrees?: number
}

export interface Scene {
  camera: Camera
  actors: readonly Actor[]
  mount?: Mount
  /** Without one, the people are all there is. */
  room?: readonly Box[]
  /** Any noise also makes the joints jitter. */
  noise?: SensorNoise
  seed?: number
}

export interface SimulatedFrame {
  frame: DepthFrame
  labels: Uint8Array
  /** For each pixel, 1 + the index of the actor there, or 0. */
  mask: Uint8Array
  /** One for each actor, with its index as id. */
  bodies: (Body & { joints: FullJoints })[]
}

interface Surface {
  person: number
  finder: BlockFinder
}

const LEVEL_MOUNT: Mount = { heightMetres: 1, tiltDegrees: 0 }
const JOINT_JITTER_METRES = 0.004
/** Room round the people for the fringes that noise adds, and for their shadows on a wall. */
const FRINGE_PIXELS = 8
const SHADOW_PIXELS = 32
/** A room does not move, so frames draw on a few noisy takes of it, and only the people are sensed afresh. */
const ROOM_TAKES = 12

export class Simulator {
  /** In camera space, a point's height above the floor is `dot(normal, point) + offset`. */
  readonly floor: { normal: Vec3; offset: number }
  private readonly mount: Mount
  private readonly canvas: Canvas
  private readonly roomMm?: Float32Array
  private readonly roomTakes: Uint16Array[] = []

  constructor(readonly scene: Scene) {
    this.mount = scene.mount ?? LEVEL_MOUNT
    this.floor = { normal: toSensor(this.mount, [0, 1, 0]), offset: this.mount.heightMetres }
    this.canvas = new Canvas(scene.camera)
    this.roomMm = scene.room && renderRoom(scene.room, scene.camera, this.mount)
  }

  /** The same moment always gives the same frame. `actors` stands in for the scene's; none gives the empty room. */
  frameAt(seconds: number, actors = this.scene.actors): SimulatedFrame {
    const { camera, noise = 'none', seed = 1 } = this.scene
    const random = new Random(seed + Math.round(seconds * 1000) * 7919)
    const jitter = () => (noise === 'none' ? 0 : random.normal(0, JOINT_JITTER_METRES))
    const surfaces: Surface[] = []
    this.canvas.clear(this.roomMm)
    const room = this.roomMm && this.roomTake(random.below(ROOM_TAKES))
    const bodies = actors.map((actor, index) => ({
      id: String(index),
      joints: mapJoints(this.draw(actor, seconds, index + 1, surfaces), (joint) =>
        add(joint, [jitter(), jitter(), jitter()]),
      ),
    }))
    const { left, top, right, bottom } = this.canvas.drawn
    const sideways = room ? SHADOW_PIXELS : FRINGE_PIXELS
    const box = {
      left: Math.max(left - sideways, 0),
      top: Math.max(top - FRINGE_PIXELS, 0),
      right: Math.min(right + sideways, camera.width),
      bottom: Math.min(bottom + FRINGE_PIXELS, camera.height),
    }
    const readings = sense(this.canvas, box, noise, random, room)
    return { frame: { camera, depthMm: readings.depthMm }, ...truthOf(camera, readings, box, surfaces), bodies }
  }

  /** The canvas must hold the room alone. */
  private roomTake(take: number): Uint16Array {
    const { camera, noise = 'none' } = this.scene
    const everything = { left: 0, top: 0, right: camera.width, bottom: camera.height }
    this.roomTakes[take] ??= sense(this.canvas, everything, noise, new Random(take)).depthMm
    return this.roomTakes[take]
  }

  /** Draws one actor, adds their tubes to `surfaces`, and returns their joints in camera space. */
  private draw(
    { build, motion, x, z, turnDegrees = 0 }: Actor,
    seconds: number,
    person: number,
    surfaces: Surface[],
  ): FullJoints {
    const rig = rigOf(build, motion(seconds))
    const turned = (axis: Vec3) => toSensor(this.mount, rotate(axis, [0, 1, 0], (-turnDegrees * Math.PI) / 180))
    const [xAxis, yAxis, zAxis] = [turned([build.size, 0, 0]), turned([0, build.size, 0]), turned([0, 0, build.size])]
    const direction = (offset: Vec3) => along(along(scale(xAxis, offset[0]), yAxis, offset[1]), zAxis, offset[2])
    const origin = subtract(toSensor(this.mount, [x, -this.mount.heightMetres, z]), direction(footing(rig)))
    const place = (point: Vec3) => add(origin, direction(point))

    const joints = mapJoints(rig.joints, place)
    const blocks = blocksOf(joints, { [Part.Torso]: Math.sqrt(build.girth) })
    skinOf(rig, build).forEach((tube, index) => {
      const rings = tube.rings.map(({ centre, across, deep }) => ({
        centre: place(centre),
        across: direction(across),
        deep: direction(deep),
      }))
      surfaces.push({ person, finder: new BlockFinder(blocks.filter(({ part }) => tube.parts.includes(part))) })
      this.canvas.drawTube({ ...tube, rings }, surfaces.length, build.folds + index)
    })
    return joints
  }
}

function truthOf(camera: Camera, readings: Readings, box: PixelBox, surfaces: readonly Surface[]) {
  const labels = new Uint8Array(readings.depthMm.length)
  const mask = new Uint8Array(labels.length)
  const fx = signedFx(camera)
  for (let v = box.top; v < box.bottom; v++) {
    for (let u = box.left, pixel = v * camera.width + u; u < box.right; u++, pixel++) {
      const z = readings.depthMm[pixel] / 1000
      if (!z || !readings.surfaces[pixel]) continue
      const { person, finder } = surfaces[readings.surfaces[pixel] - 1]
      mask[pixel] = person
      labels[pixel] =
        finder.blocks[finder.nearest(((u - camera.cx) * z) / fx, ((camera.cy - v) * z) / camera.fy, z)].part
    }
  }
  return { labels, mask }
}
