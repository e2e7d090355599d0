import { setTimeout as sleep } from 'node:timers/promises'
import type { Simulation } from '../../../shared/api/capture'
import { randomBuild } from '../../../shared/body/simulator/build'
import { hold, perform } from '../../../shared/body/simulator/motion'
import type { ActivityName } from '../../../shared/body/simulator/repertoire'
import { randomRoom } from '../../../shared/body/simulator/room'
import { type Actor, Simulator } from '../../../shared/body/simulator/simulator'
import { CAMERA_PRESETS } from '../../../shared/depth/camera'
import { range } from '../../../shared/numbers'
import { Random } from '../../../shared/random'
import { type FrameSource, nowSeconds, SENSOR_RATE } from '../source'

const ACTIVITIES: ActivityName[] = ['wave', 'stretch', 'box', 'squat', 'clap', 'side bend', 'cross arms']
const ROOM_SEED = 1
const METRES_APART = 1.05

function actorsOf({ people, doing, seed, like }: Simulation): Actor[] {
  const random = new Random(seed)
  // Kinect v1 has the narrower view.
  const distance = (like === 'kinect1' ? 2.9 : 2.4) + 0.15 * people
  return range(people).map((index) => ({
    build: randomBuild(random, random.uniform(1.6, 1.85)),
    motion: doing === 'moving' ? perform(random.sample(ACTIVITIES), random.seed()) : hold(doing, random.seed()),
    x: (index - (people - 1) / 2) * METRES_APART,
    z: distance + 0.35 * (index % 2),
  }))
}

/** On a slow machine it falls behind the clock rather than skip a frame. */
export const stream: FrameSource<Simulation> = async (simulation, deliver, signal) => {
  const camera = CAMERA_PRESETS[simulation.like]
  const simulator = new Simulator({
    camera,
    actors: actorsOf(simulation),
    mount: { heightMetres: 1.2, tiltDegrees: 3 },
    room: randomRoom(new Random(ROOM_SEED)),
    noise: simulation.like,
    seed: simulation.seed,
  })
  const began = nowSeconds()
  for (let count = 0; !signal.aborted; count++) {
    const seconds = count / SENSOR_RATE
    const { frame, bodies } = simulator.frameAt(seconds)
    await sleep(Math.max(0, 1000 * (began + seconds - nowSeconds())))
    const tracking = simulation.skeleton && { bodies, hints: { floor: simulator.floor } }
    await deliver({ count, seconds, camera, depth: frame.depthMm, ...tracking })
  }
}
