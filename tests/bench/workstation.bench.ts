// How long the workstation takes to start and to answer, on short and very long sessions.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectApi } from '../../src/shared/api/project'
import { trainApi } from '../../src/shared/api/train'
import { limnJson } from '../support/cli'
import { repeatSession } from '../support/repeated'
import { startServer, visit } from '../support/serve'
import { writeSimulatedSession } from '../support/simulated'

const folder = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const home = join(folder, 'home')

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const began = performance.now()
  return [await work(), Math.round(performance.now() - began)]
}

const short = await writeSimulatedSession(join(folder, 'short'), { frames: 12 })

const [first, firstStartMs] = await timed(() => startServer(home))
await first.stop()
console.table([{ 'first start, making the sample (ms)': firstStartMs }])

const rows = []
for (const frames of [120, 12_000, 120_000]) {
  const project = join(folder, String(frames))
  await repeatSession(short, join(project, 'sessions/long'), { frames, acceptedEvery: 10 })
  const [server, startMs] = await timed(() => startServer(home, project))
  const { connect } = await visit(server.url)
  const [, listMs] = await timed(() => connect(projectApi).view())
  const [, countMs] = await timed(() => connect(trainApi).countFrames(['long']))
  await server.stop()
  const [, checkMs] = frames <= 12_000 ? await timed(() => limnJson('check', project)) : []
  rows.push({
    frames,
    'start (ms)': startMs,
    'session list (ms)': listMs,
    'Train’s counts (ms)': countMs,
    'check (ms)': checkMs,
  })
}
console.table(rows)
rmSync(folder, { recursive: true })
