// Kills `limn serve` at random moments of its long jobs. The project must open again, sound, with all that was confirmed.
import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { checkProject } from '../../src/main/check/project'
import { createProject } from '../../src/main/project/project'
import { captureApi } from '../../src/shared/api/capture'
import { exchangeApi } from '../../src/shared/api/exchange'
import { projectApi } from '../../src/shared/api/project'
import { trainApi } from '../../src/shared/api/train'
import { Random } from '../../src/shared/random'
import { startServer, visit } from './serve'
import { writeSimulatedSession } from './simulated'

const FRAMES = 6
const settings = { points: 1000, reducerPoints: 200, offsets: 20, budget: 8 }

/** Each does its job once, and returns the session or model that it made. */
const JOBS = {
  async recording(connect) {
    await connect(captureApi).open({ kind: 'replay', session: 'first' })
    const { session, frames } = await connect(captureApi).record({ subject: 'Recorded', seconds: 0.3 })
    return { name: session, frames }
  },
  async importing(connect, outside) {
    const source = { inputs: [join(outside, 'depth')], labels: join(outside, 'labels'), camera: 'kinect1' }
    const { name } = await connect(exchangeApi).import({ source, name: 'Imported', subject: '' })
    return { name, frames: FRAMES, accepted: FRAMES }
  },
  async training(connect) {
    const train = connect(trainApi)
    await train.start({ sessions: ['first'], scheme: 'biview', settings, seed: 1, includeProposed: false })
    return { name: (await train.models()).models[0].name, kind: 'segmentation' }
  },
  async organising(connect, outside) {
    const project = connect(projectApi)
    const [added] = await project.addSessions(outside)
    await project.setSubject({ session: added, subject: 'Moved' })
    const restored = await project.restore((await project.delete({ folder: 'sessions', name: added })).id)
    const name = await project.rename({ folder: 'sessions', name: restored, to: crypto.randomUUID() })
    return { name, subject: 'Moved', frames: FRAMES, accepted: FRAMES }
  },
}

export const JOB_NAMES = Object.keys(JOBS)

/** Returns how many sessions or models were confirmed in all. */
export async function killDuring(job: string, folder: string, kills: number): Promise<number> {
  const random = new Random(kills)
  const [project, home] = [join(folder, 'project'), join(folder, 'home')]
  const outside = await writeSimulatedSession(join(folder, 'outside'), { frames: FRAMES })
  await createProject(project)
  cpSync(outside, join(project, 'sessions/first'), { recursive: true })
  const confirmed = []

  for (let kill = 0; kill <= kills; kill++) {
    const server = await startServer(home, project)
    try {
      const { connect } = await visit(server.url)
      const { sessions, models } = await connect(projectApi).view()
      for (const made of confirmed) {
        const found = [...sessions, ...models].find(({ name }) => name === made.name)
        assert.deepEqual(found, { ...found, ...made })
      }
      for (const { name, frames } of sessions) assert.ok(job === 'recording' || frames === FRAMES, `half of ${name}`)
      assert.deepEqual((await checkProject(project)).damaged, [])
      if (kill === kills) break

      // One whole round shows how long the next will take, whatever the machine.
      const began = performance.now()
      const round = async () => confirmed.push(await JOBS[job](connect, outside))
      await round()
      await Promise.race([setTimeout(random.uniform(0, performance.now() - began)), round()])
    } finally {
      await server.stop('SIGKILL')
    }
  }
  rmSync(project, { recursive: true, maxRetries: 5 })
  return confirmed.length
}
