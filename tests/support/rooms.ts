import { join } from 'node:path'
import { openRecording } from '../../src/main/exchange/recording'
import { randomBuild } from '../../src/shared/body/simulator/build'
import { perform } from '../../src/shared/body/simulator/motion'
import { ACTIVITIES } from '../../src/shared/body/simulator/repertoire'
import { randomRoom } from '../../src/shared/body/simulator/room'
import { Simulator } from '../../src/shared/body/simulator/simulator'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { pointAt } from '../../src/shared/depth/frame'
import { dot } from '../../src/shared/depth/vector'
import { Random } from '../../src/shared/random'

/** The real rooms, with the number of people in each. */
export const ROOMS = { 'five-people.pcd': 5, 'head-and-shoulders.pcd': 1, 'nobody.pcd': 0, 'one-person.npy': 1 }

export async function readRoom(data: string, name: string) {
  const { camera, frames } = await openRecording({ inputs: [join(data, 'rooms', name)] })
  for await (const { depth } of frames()) return { camera, depthMm: depth }
}

const LEVEL = { heightMetres: 1.1, tiltDegrees: 2 }

/** Where people stand, as [x, z], and where the sensor is. */
export const STAGINGS = {
  'one person': { places: [[0.2, 2.8]], mount: LEVEL },
  'tilted sensor': { places: [[0, 2.7]], mount: { heightMetres: 2.1, tiltDegrees: 24, rollDegrees: 6 } },
  'two people': {
    places: [
      [-0.5, 2.8],
      [0.5, 3.1],
    ],
    mount: LEVEL,
  },
  'at 1.5 m': { places: [[0, 1.5]], mount: LEVEL },
}

/** Adults of any build, each at some activity in a furnished room, unless `actor` says otherwise. */
export function stagedRoom(
  { places, mount = LEVEL, actor = {}, furniture = [] },
  seed: number,
  sensor = seed % 2 ? 'kinect1' : 'kinect2',
) {
  const random = new Random(seed)
  const actors = places.map(([x, z]) => ({
    build: randomBuild(random, random.uniform(1.5, 1.9)),
    motion: perform([random.pick(Object.keys(ACTIVITIES))], seed),
    turnDegrees: random.uniform(-45, 45),
    x,
    z,
    ...actor,
  }))
  const room = [...randomRoom(random), ...furniture]
  return new Simulator({ camera: CAMERA_PRESETS[sensor], noise: sensor, actors, mount, room, seed })
}

/** For each true person, the intersection over union with the found person who fits best. */
export function personIoUs(found: Uint8Array, truth: Uint8Array): number[] {
  const both = new Int32Array(256 * 256)
  for (let pixel = 0; pixel < truth.length; pixel++) both[256 * truth[pixel] + found[pixel]]++
  const [trueSizes, foundSizes] = [new Int32Array(256), new Int32Array(256)]
  both.forEach((count, pair) => {
    trueSizes[pair >> 8] += count
    foundSizes[pair & 255] += count
  })
  const iou = (person, id) => both[256 * person + id] / (trueSizes[person] + foundSizes[id] - both[256 * person + id])
  return [...trueSizes.keys()]
    .filter((person) => person && trueSizes[person])
    .map((person) => Math.max(0, ...[...foundSizes.keys()].slice(1).map((id) => iou(person, id))))
}

/** The share of the people's points within 8 cm of the floor that were found. */
export function feetKept(found: Uint8Array, { frame, mask }, { normal, offset }): number {
  let [feet, kept] = [0, 0]
  mask.forEach((person, pixel) => {
    if (!person || dot(normal, pointAt(frame, pixel)) + offset > 0.08) return
    feet++
    if (found[pixel]) kept++
  })
  return kept / feet
}
