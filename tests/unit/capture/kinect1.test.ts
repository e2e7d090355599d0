import { spawnSync } from 'node:child_process'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Session } from '../../../src/main/project/session'
import { hold } from '../../../src/shared/body/simulator/motion'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { pointAt } from '../../../src/shared/depth/frame'
import { cliPath, limn } from '../../support/cli'
import { disparityOf, hasFakenect, writeFakenect } from '../../support/fakenect'
import { scratchFolder } from '../../support/folders'
import { AVERAGE_BUILD, simulatorOf } from '../../support/simulated'

function record(recording: string, frames: number) {
  const out = join(scratchFolder(), 'session')
  const command = [process.execPath, cliPath, 'record', '--sensor', 'kinect1', '--frames', `${frames}`, '--out', out]
  return { out, ...spawnSync('fakenect', [recording, ...command, '--json'], { encoding: 'utf8' }) }
}

const flat = (disparity: number) => new Uint16Array(640 * 480).fill(disparity)

describe.skipIf(!hasFakenect)('the real libfreenect API, replaying a recording', () => {
  test('frames arrive in millimetres, and a raised right hand is on the person’s right', async () => {
    const actors = [{ build: AVERAGE_BUILD, motion: hold('right hand up'), x: 0, z: 3 }]
    const person = disparityOf(simulatorOf({ camera: CAMERA_PRESETS.kinect1, actors }).frameAt(0).frame.depthMm)
    const scale = flat(2047)
    scale.set([600, 800, 900, 1000, 1055])
    const { out, stdout } = record(writeFakenect(scratchFolder(), [scale, person]), 2)
    expect(JSON.parse(stdout)).toMatchObject({ frames: 2, dropped: 0 })
    const session = await Session.open(out)
    expect([...(await session.readFrame(0)).depthMm.subarray(0, 6)]).toEqual([706, 1194, 1824, 3864, 0, 0])
    const frame = await session.readFrame(1)
    const highest = frame.depthMm.findIndex(Boolean)
    // libfreenect's image is as a photograph's: the right hand is on its left.
    expect(highest % 640).toBeLessThan(300)
    expect(pointAt(frame, highest)[0]).toBeGreaterThan(0.15)
  })

  test('time runs on where the sensor’s clock wraps, and lost frames are counted', async () => {
    const options = { frames: 8, firstTick: 2 ** 32 - 3e6, lost: [4, 5] }
    const { out, stdout } = record(writeFakenect(scratchFolder(), [flat(800)], options), 6)
    expect(JSON.parse(stdout)).toMatchObject({ frames: 6, dropped: 2 })
    const session = await Session.open(out)
    const times = await Promise.all(session.frames.map((frame) => session.secondsAt(frame)))
    expect(times.map((seconds) => Math.round(30 * seconds))).toEqual([0, 1, 2, 3, 6, 7])
  })

  test('unplugging says so, and keeps every frame', async () => {
    const { out, status, stderr } = record(writeFakenect(scratchFolder(), [flat(800)], { frames: 5 }), 100)
    expect(status).toBe(1)
    expect(stderr).toContain('The Kinect v1 stopped sending frames')
    expect(stderr).toContain(`Frames kept in ${out}: 5`)
    expect((await Session.open(out)).frames).toHaveLength(5)
  })

  test('the library may end its process, and only that one', () => {
    const recording = writeFakenect(scratchFolder(), [flat(800)])
    rmSync(
      join(
        recording,
        readdirSync(recording).find((name) => name.endsWith('.pgm')),
      ),
    )
    const { status, stderr } = record(recording, 1)
    expect(status).toBe(1)
    expect(stderr).toMatch(/The capture process died.*It said: .*Cannot open file/)
  })
})

test.skipIf(!hasFakenect)('with no sensor, nothing is left in the way of the next try', async () => {
  const out = scratchFolder()
  const { code, stderr } = await limn('record', '--sensor', 'kinect1', '--frames', '1', '--out', out)
  expect([code, readdirSync(out)]).toEqual([1, []])
  expect(stderr).toMatch(/No Kinect v1 was found|would not open/)
})
