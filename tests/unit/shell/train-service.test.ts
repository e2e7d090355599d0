import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createProject } from '../../../src/main/project/project'
import { jobsApi } from '../../../src/shared/api/jobs'
import { projectApi } from '../../../src/shared/api/project'
import { trainApi } from '../../../src/shared/api/train'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

const path = join(scratchFolder(), 'study')
const settings = { points: 2000, reducerPoints: 300, offsets: 40, budget: 16 }
const request = { sessions: ['s1', 's2'], scheme: 'biview', settings, seed: 1, includeProposed: false }
let workstation: Awaited<ReturnType<typeof openWorkstation>>

beforeAll(async () => {
  await createProject(path)
  for (const seed of [1, 2]) await writeSimulatedSession(join(path, `sessions/s${seed}`), { seed, frames: 3 })
  mkdirSync(join(path, 'sessions/s1/drafts'))
  renameSync(join(path, 'sessions/s1/labels/000002.png'), join(path, 'sessions/s1/drafts/000002.png'))
  workstation = await openWorkstation(path)
})
afterAll(() => workstation.close())

test('a cancelled or refused training saves nothing', async () => {
  const [train, jobs] = [trainApi, jobsApi].map(workstation.connect)
  await expect(train.start({ ...request, settings: { k: 0 } })).rejects.toThrow(/^k: /)
  const training = train.start(request)
  await Promise.all([jobs.cancel('train'), expect(training).rejects.toThrow('Cancelled')])
  expect(existsSync(join(path, 'models'))).toBe(false)
})

test('trains on accepted frames, scores on a held-out person, and the model travels', async () => {
  const [train, project] = [trainApi, projectApi].map(workstation.connect)
  expect(await train.countFrames(request.sessions)).toEqual({ accepted: 5, proposed: 1, locked: 0 })
  await train.start(request)
  const [{ name, record }] = (await train.models()).models
  expect(record).toMatchObject({ settings, data: [{ frames: 2 }, { frames: 3 }] })
  expect(record.scores).toMatchObject({ on: 'people', names: ['Simulated 2'], frames: 3 })

  const to = join(scratchFolder(), 'biview.limn')
  await project.exportModel({ name, to })
  expect(await project.importModel(to)).toBe('biview 2')
  expect(readFileSync(join(path, 'models/biview 2.limn')).equals(readFileSync(join(path, 'models/biview.limn')))).toBe(
    true,
  )
})

test('a locked person is scored and never trained on, and proposals count when asked for', async () => {
  const [train, project] = [trainApi, projectApi].map(workstation.connect)
  await project.lockPerson({ session: 's2', locked: true })
  expect(await train.countFrames(request.sessions)).toEqual({ accepted: 2, proposed: 1, locked: 3 })
  await train.start({ ...request, includeProposed: true })
  const [{ record }] = (await train.models()).models
  expect(record).toMatchObject({ data: [{ session: 's1', frames: 3 }], scores: { on: 'locked' } })
})
