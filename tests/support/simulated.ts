import { SessionWriter } from '../../src/main/project/session-writer'
import { type Build, randomBuild } from '../../src/shared/body/simulator/build'
import { perform } from '../../src/shared/body/simulator/motion'
import type { ActivityName } from '../../src/shared/body/simulator/repertoire'
import { randomRoom } from '../../src/shared/body/simulator/room'
import { type Scene, Simulator } from '../../src/shared/body/simulator/simulator'
import { SMALL_CAMERA } from '../../src/shared/body/simulator/training-frame'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { Random } from '../../src/shared/random'

export const AVERAGE_BUILD: Build = {
  size: 1,
  head: 1,
  arms: 1,
  legs: 1,
  shoulders: 1,
  hips: 1,
  girth: 1,
  belly: 0.01,
  bust: 0,
  shirt: 0.012,
  trousers: 0.01,
  hem: 0.88,
  longSleeves: false,
  hair: 0.01,
  hairLength: 0,
  folds: 0,
}

export interface FixtureScene extends Partial<Scene> {
  activities?: ActivityName[]
}

/** One adult, chosen by `seed`, moving 2.7 m from a 320×240 camera with no room and no noise, unless told otherwise. */
export function simulatorOf({
  seed = 1,
  activities = ['stretch', 'wave', 'box', 'squat'],
  ...scene
}: FixtureScene = {}) {
  const random = new Random(seed)
  const build = randomBuild(random, random.uniform(1.6, 1.85))
  const actors = [{ build, motion: perform(activities, seed), x: 0, z: 2.7 }]
  return new Simulator({ camera: SMALL_CAMERA, actors, seed, ...scene })
}

export interface FixtureSession extends FixtureScene {
  frames?: number
  /** Low values give few frames with varied poses. */
  framesPerSecond?: number
  subject?: string
  /** Which frames get accepted labels. */
  labelled?: boolean | ((frame: number) => boolean)
  skeleton?: boolean
}

/** Writes a session at `path`, and returns `path`. */
export async function writeSimulatedSession(path: string, options: FixtureSession = {}): Promise<string> {
  const { frames = 10, framesPerSecond = 30, labelled = true, skeleton = true, subject, ...scene } = options
  const simulator = simulatorOf(scene)
  const writer = await SessionWriter.create(path, {
    subject: subject ?? `Simulated ${scene.seed ?? 1}`,
    camera: simulator.scene.camera,
  })
  for (let number = 0; number < frames; number++) {
    const seconds = number / framesPerSecond
    const { frame, labels, bodies } = simulator.frameAt(seconds)
    const accepted = typeof labelled === 'function' ? labelled(number) : labelled
    await writer.add(number, {
      depth: frame.depthMm,
      labels: accepted ? labels : undefined,
      bodies: skeleton ? bodies : [],
      seconds,
    })
  }
  return path
}

/** A person at 1.8 m in a room, so that nearly every pixel of 512×424 has a reading. */
export function writeRoomSession(path: string, options: FixtureSession): Promise<string> {
  const actors = simulatorOf().scene.actors.map((actor) => ({ ...actor, z: 1.8 }))
  const scene = { camera: CAMERA_PRESETS.kinect2, room: randomRoom(new Random(1)), noise: 'kinect2' as const, actors }
  return writeSimulatedSession(path, { ...scene, ...options })
}
