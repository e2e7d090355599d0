import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { suggestFrames } from '../../../src/main/assist/suggest'
import { Lessons } from '../../../src/main/labels/lessons'
import { trainPostures } from '../../../src/main/posture/train'
import { Session } from '../../../src/main/project/session'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'

async function tagged(subject: string, locked = false) {
  const path = await writeSimulatedSession(scratchFolder(), { frames: 2, subject, labelled: (frame) => !frame })
  writeFileSync(join(path, 'postures.csv'), 'frame,posture\n0,up\n1,down\n')
  writeFileSync(join(path, 'session.json'), JSON.stringify({ ...(await Session.open(path)).info, locked }))
  return path
}

const testSet = [await tagged('Simulated 1', true), await tagged('simulated 1')]

test('no session of a locked person is learnt from while labelling, or suggested', async () => {
  expect(await new Lessons().learn(testSet)).toMatchObject({ frames: 0 })
  expect(await suggestFrames(await Promise.all(testSet.map(Session.open)), { count: 1 })).toEqual([])
})

test('postures are not learnt from a locked person', async () => {
  const train = (inputs) => trainPostures({ inputs, settings: { bags: 2 } })
  expect((await train([...testSet, await tagged('Simulated 2')])).record.subjects).toEqual(['Simulated 2'])
  await expect(train(testSet)).rejects.toThrow('every tagged frame is locked')
})
