import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test, vi } from 'vitest'
import { readTags } from '../../../src/main/posture/session-frames'
import { peopleHints } from '../../../src/main/project/people'
import { createProject } from '../../../src/main/project/project'
import { Session } from '../../../src/main/project/session'
import { captureApi } from '../../../src/shared/api/capture'
import { labelApi } from '../../../src/shared/api/label'
import { liveApi } from '../../../src/shared/api/live'
import { projectApi } from '../../../src/shared/api/project'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

const project = scratchFolder()
await createProject(project)
const open = (name: string) => Session.open(join(project, 'sessions', name))
await writeSimulatedSession(join(project, 'sessions/done'), { frames: 3 })
const { connect, close } = await openWorkstation(project)
const [capture, live] = [connect(captureApi), connect(liveApi)]
afterAll(close)

const next = (segmenting = {}) => vi.waitUntil(() => live.next({ segmenting }), { timeout: 60_000, interval: 1 })

test('a slow window gets the newest frame, with the sensor’s joints or Limn’s own', async () => {
  await capture.open({ kind: 'replay', session: 'done' })
  const first = await next()
  await sleep(700)
  const second = await next({ ownJoints: true })
  expect(second.seconds - first.seconds).toBeGreaterThan(0.3)
  expect([first, second].map(({ ownJoints, bodies }) => [ownJoints, bodies.length])).toEqual([
    [false, 1],
    [true, 1],
  ])
})

test('a prediction never replaces accepted labels', async () => {
  await capture.open({ kind: 'replay', session: 'done' })
  await expect(live.save({ id: (await next()).id, subject: '' })).rejects.toThrow('is accepted, so it was left')
})

test('the window cannot name a command, nor use one that the command line did not', async () => {
  await capture.open({ kind: 'command', command: 'echo' })
  expect(await capture.view()).toMatchObject({ state: 'no command' })
  await expect(capture.record({ subject: '' })).rejects.toThrow('Choose a source first')
})

test('a room with somebody in it is not taken for empty', async () => {
  await capture.open({ kind: 'simulated', people: 1 })
  await expect(capture.captureEmptyRoom({})).rejects.toThrow('still sees somebody')
  expect((await capture.view()).hasEmptyRoom).toBe(false)
})

test('a timed recording has the empty room with it, and the source stays put meanwhile', async () => {
  await capture.open({ kind: 'simulated', people: 0 })
  await capture.captureEmptyRoom({})
  await capture.open({ kind: 'simulated', people: 1 })
  const recording = capture.record({ subject: '../A', seconds: 0.19, keepEvery: 2 })
  await expect(capture.open({ kind: 'kinect1' })).rejects.toThrow('A recording is under way')
  const { session: name, frames } = await recording
  const session = await open(name)
  expect([frames, session.frames.length, session.info.subject]).toEqual([3, 3, '../A'])
  expect((await peopleHints(session, 0, { useSkeleton: false })).emptyRoomMm).toHaveLength(512 * 424)
})

test("a recording of a played session keeps that session's subject", async () => {
  await capture.open({ kind: 'replay', session: 'done' })
  const { session } = await capture.record({ subject: 'Somebody else', seconds: 0.05 })
  expect((await open(session)).info.subject).toBe((await open('done')).info.subject)
})

test('a cancelled countdown records nothing', async () => {
  await capture.open({ kind: 'simulated' })
  const recording = capture.record({ subject: 'B', countdown: 30 })
  await Promise.all([expect(recording).rejects.toThrow('Cancelled'), capture.stop()])
  await expect(open('B')).rejects.toThrow('no such folder')
})

test('locked frames cannot be recorded into a session that is open to training', async () => {
  await connect(labelApi).lock({ session: 'done', frames: [1], locked: true })
  await capture.open({ kind: 'replay', session: 'done' })
  await expect(capture.record({ subject: '', seconds: 0.05 })).rejects.toThrow('has locked frames')
})

test("a sensor's frame is saved with its prediction, but a locked person's without", async () => {
  await connect(projectApi).lockPerson({ session: 'done', locked: true })
  await capture.open({ kind: 'simulated' })
  const locked = (await open('done')).info.subject
  const states = []
  for (const subject of ['C', locked, locked]) {
    const { session, frame } = await live.save({ id: (await next()).id, subject })
    states.push((await open(session)).stateOf(frame))
  }
  expect(states).toEqual(['proposed', 'empty', 'empty'])
})

test('a recording of a posture is tagged with no further call from the window', async () => {
  await capture.open({ kind: 'simulated' })
  const { session, frames } = await capture.record({ subject: 'D', posture: 'arms up', seconds: 0.1 })
  const tags = await readTags((await open(session)).path)
  expect([session, tags.map(({ posture }) => posture)]).toEqual(['arms up', Array(frames).fill('arms up')])
  expect(frames).toBeGreaterThan(0)
})
