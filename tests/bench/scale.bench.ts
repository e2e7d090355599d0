// Time and peak memory of each command on long projects, start-up included. Other lengths may be given as arguments.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectApi } from '../../src/shared/api/project'
import { trainApi } from '../../src/shared/api/train'
import { limnJson } from '../support/cli'
import { repeatSession } from '../support/repeated'
import { startServer, visit } from '../support/serve'
import { writeSimulatedSession } from '../support/simulated'
import { noteUsage } from '../support/usage'

const LENGTHS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [12_000, 120_000]
const DISTINCT_FRAMES = 21
const ACCEPTED_EVERY = 20
const camera = { width: 80, height: 96, fx: 110, fy: 110, cx: 40, cy: 48, unitsPerMetre: 1000, mirrored: true }

const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const usage = noteUsage(join(scratch, 'usage.json'))

const recording = { frames: DISTINCT_FRAMES, framesPerSecond: 2, camera }
const source = await writeSimulatedSession(join(scratch, 'source'), recording)

async function open(project: string) {
  const server = await startServer(join(scratch, 'home'), project)
  const { connect } = await visit(server.url)
  await connect(projectApi).view()
  await connect(trainApi).countFrames(['long'])
  await server.stop()
}

const TASKS = {
  open,
  suggest: (project) => limnJson('suggest', project, '--count', '30'),
  // The steps of training cost the same at any length, so few are taken.
  train: (project) => limnJson('train', project, '--steps', '20', '--out', join(scratch, 'model.limn')),
  evaluate: (project) => limnJson('evaluate', project),
  export: (project) => limnJson('export', project, '--format', 'npz', '--out', join(project, 'exported')),
  check: (project) => limnJson('check', project),
}

const table = Object.fromEntries(Object.keys(TASKS).map((name) => [name, {}]))
for (const length of LENGTHS) {
  const project = join(scratch, String(length))
  await repeatSession(source, join(project, 'sessions', 'long'), { frames: length, acceptedEvery: ACCEPTED_EVERY })
  for (const [name, task] of Object.entries(TASKS)) {
    const began = performance.now()
    await task(project)
    table[name][`${length} frames, s`] = Number(((performance.now() - began) / 1000).toFixed(1))
    table[name][`${length} frames, MB`] = usage().peakMB
  }
}
console.log(`${camera.width}×${camera.height} frames, one in ${ACCEPTED_EVERY} accepted`)
console.table(table)
rmSync(scratch, { recursive: true })
