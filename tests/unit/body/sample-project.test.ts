import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openSessions } from '../../../src/main/project/session'
import { createSampleProject } from '../../../src/main/sample/sample-project'
import { scratchFolder } from '../../support/folders'

it('has three people, each with accepted frames, open frames and true posture tags', { timeout: 60_000 }, async () => {
  const path = scratchFolder()
  await createSampleProject(path)
  const sessions = await openSessions([path])
  expect(sessions.map(({ info }) => info.subject)).toEqual(['Simulated 1', 'Simulated 2', 'Simulated 3'])
  for (const session of sessions) {
    const accepted = await session.acceptedFrames()
    expect(accepted.length).toBeGreaterThan(10)
    expect(accepted.length).toBeLessThan(session.frames.length / 2)
    const armsUp = [...readFileSync(join(session.path, 'postures.csv'), 'utf8').matchAll(/^(\d+),arms up/gm)]
    expect(armsUp.length).toBeGreaterThan(4)
    for (const [, frame] of armsUp) {
      const [{ joints }] = await session.readBodies(Number(frame))
      expect(Math.min(joints.HandLeft[1], joints.HandRight[1])).toBeGreaterThan(joints.Head[1])
    }
  }
})
