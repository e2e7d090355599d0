// Sessions of any length for the benchmarks, made in no time from a short one.
import { cpSync, linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { frameFileName } from '../../src/main/project/files'
import { Session } from '../../src/main/project/session'
import { randomRoom } from '../../src/shared/body/simulator/room'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { range } from '../../src/shared/numbers'
import { Random } from '../../src/shared/random'
import { simulatorOf, writeSimulatedSession } from './simulated'

/** A person at 1.8 m in a room, so that nearly every pixel of 512×424 has a reading. */
export function writeRoomSession(path: string, options): Promise<string> {
  const actors = simulatorOf().scene.actors.map((actor) => ({ ...actor, z: 1.8 }))
  const scene = { camera: CAMERA_PRESETS.kinect2, room: randomRoom(new Random(1)), noise: 'kinect2', actors }
  return writeSimulatedSession(path, { ...scene, framesPerSecond: 10, labelled: false, ...options })
}

/** Repeats the depth and the labels by hard links, with a skeleton and a time for every frame. */
export async function repeatSession(from: string, to: string, length: number): Promise<void> {
  const source = await Session.open(from)
  const [period, accepted] = [source.frames.length, await source.acceptedFrames()]
  for (const folder of ['depth', 'labels']) mkdirSync(join(to, folder), { recursive: true })
  cpSync(join(from, 'session.json'), join(to, 'session.json'))
  for (const frame of range(length)) {
    for (const folder of accepted.includes(frame % period) ? ['depth', 'labels'] : ['depth']) {
      linkSync(source.framePath(folder, frame % period), join(to, folder, frameFileName(frame)))
    }
  }
  for (const table of ['skeleton.csv', 'times.csv']) {
    const [header, ...lines] = readFileSync(join(from, table), 'utf8').trim().split('\n')
    const renumbered = range(length).map((frame) => lines[frame % period].replace(/^\d+/, String(frame)))
    writeFileSync(join(to, table), [header, ...renumbered, ''].join('\n'))
  }
}
