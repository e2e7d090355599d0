// tests/stored holds a simulated project as each format version wrote it. Those files never change.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { installedPath } from '../../../src/main/installation'
import { labelApi } from '../../../src/shared/api/label'
import { posturesApi } from '../../../src/shared/api/postures'
import { Source, tally } from '../../../src/shared/labels/work'
import { limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { openWorkstation } from '../../support/workstation'

const project = installedPath('tests/stored/version-1')
const [session, POSTURES] = ['simulated', ['standing', 'arms up', 'standing', 'arms up']]
const model = (name) => join(project, 'models', `${name}.limn`)

test('a project of version 1 opens with all of its work', async () => {
  expect(await limnJson('check', project)).toEqual({ sessions: 1, frames: 4, models: 4, damaged: [] })
  const copy = scratchFolder()
  cpSync(project, copy, { recursive: true })
  const { connect, close } = await openWorkstation(copy)
  const label = connect(labelApi)
  const { states, lockedFrames } = await label.timeline(session)
  expect(Object.fromEntries(states)).toEqual({ 0: 'accepted', 1: 'accepted', 2: 'proposed', 3: 'skipped' })
  expect(lockedFrames).toEqual([3])
  expect(tally((await label.saved({ session, frame: 1 })).work).sources[Source.Person]).toBe(5)
  expect(await label.times(session)).toEqual([0, 1, 2, 3])
  expect(await label.efforts()).toMatchObject([{ session, frame: 1, seconds: 12 }])
  expect(await label.peopleSettings(session)).toEqual({ depthRange: { near: 1, far: 4 } })
  expect((await connect(posturesApi).tags({ session })).tags.map(({ posture }) => posture)).toEqual(POSTURES)
  await close()
})

test.each(Object.entries({ biview: 94.3, forest: 93.2, refined: 98.4 }))(
  'a %s model of version 1 scores as it did',
  async (scheme, accuracy) => {
    expect((await limnJson('evaluate', project, '--model', model(scheme))).accuracy).toBeCloseTo(accuracy, 0)
  },
)

test('a posture model of version 1 gives the answers that it did', async () => {
  const answers = await limnJson('posture', 'predict', project, '--model', model('postures'))
  expect(answers).toMatchObject(POSTURES.map((posture) => ({ posture, unknown: false, ruleFrom: 'book' })))
})
