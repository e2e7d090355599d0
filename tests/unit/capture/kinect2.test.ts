import { readFileSync, writeFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { Capture, hasDriver } from '../../../src/main/capture/capture'
import { recordSession } from '../../../src/main/capture/record'
import { readPeopleSettings } from '../../../src/main/project/people'
import { Session } from '../../../src/main/project/session'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { scratchFolder } from '../../support/folders'
import { fakeKinect2, LENS } from '../../support/kinect2'
import { simulatorOf } from '../../support/simulated'

const simulator = simulatorOf({ camera: CAMERA_PRESETS.kinect2 })
const filmed = [0.5, 1, 1.5].map((seconds) => simulator.frameAt(seconds))
const source = { kind: 'kinect2' }

function plugIn(options = {}) {
  const { env, log } = fakeKinect2(scratchFolder(), filmed, { floor: simulator.floor, ...options })
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  return () => readFileSync(log, 'utf8')
}
afterEach(() => vi.unstubAllEnvs())

test('depth, joints, floor and lens are recorded, and the sensor is closed once', async () => {
  const log = plugIn()
  const session = await Session.open((await recordSession({ source, out: scratchFolder(), frames: 15 })).session)
  expect(
    Buffer.copyBytesFrom((await session.readFrame(4)).depthMm).equals(Buffer.copyBytesFrom(filmed[1].frame.depthMm)),
  ).toBe(true)
  const [body, ...others] = await session.readBodies(4)
  expect([body.id, others]).toEqual(['0', []])
  const rounded = Object.entries(filmed[1].bodies[0].joints).map(([name, joint]) => [
    name,
    joint.map((metres) => expect.closeTo(metres, 3)),
  ])
  expect(body.joints).toEqual(Object.fromEntries(rounded))
  expect((await readPeopleSettings(session)).floor.offset).toBe(simulator.floor.offset)
  expect(session.camera.mirrored).toBe(true)
  for (const [name, value] of Object.entries(LENS)) expect(session.camera[name]).toBeCloseTo(value, 0)
  expect(log()).toBe('closed\n')
})

test('silent unplugging ends the recording, with every frame kept', async () => {
  const log = plugIn({ count: 4 })
  const out = scratchFolder()
  await expect(recordSession({ source, out, patienceSeconds: 2 })).rejects.toThrow('The Kinect v2 sends no frames')
  expect((await Session.open(out)).frames).toEqual([0, 1, 2, 3])
  expect(log()).toBe('closed\n')
})

test('a driver that hangs as it closes is ended all the same', async () => {
  plugIn({ hangOnClose: true })
  const capture = new Capture(source)
  await new Promise((resolve) => capture.once('frame', resolve))
  await capture.close()
  expect(capture.status.state).toBe('closed')
  expect(() => process.kill(capture.pid, 0)).toThrow('ESRCH')
})

test('a fault is reported even when the driver then hangs', async () => {
  const { env } = fakeKinect2(scratchFolder(), filmed, { floor: simulator.floor, hangOnClose: true })
  const script = JSON.parse(readFileSync(env.FAKE_KINECT2, 'utf8'))
  writeFileSync(script.frames[0].depth, 'short')
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  const capture = new Capture(source)
  await capture.ended
  expect(capture.status).toEqual({ state: 'stopped', problem: expect.stringContaining('Invalid typed array length') })
})

test.skipIf(process.platform === 'win32')('without the driver, it says what to do', async () => {
  expect(await hasDriver('kinect2')).toBe(false)
  await expect(recordSession({ source, out: scratchFolder() })).rejects.toThrow('for Windows only')
  plugIn()
  expect(await hasDriver('kinect2')).toBe(true)
})
