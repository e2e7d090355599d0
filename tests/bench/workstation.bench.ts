// How long the workstation takes to start and to answer, on short and very long sessions.
import { linkSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { frameFileName } from '../../src/main/project/files'
import { projectApi } from '../../src/shared/api/project'
import { trainApi } from '../../src/shared/api/train'
import { limnJson } from '../support/cli'
import { startServer, visit } from '../support/serve'
import { writeSimulatedSession } from '../support/simulated'

const DISTINCT_FRAMES = 12
const folder = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const home = join(folder, 'home')

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const began = performance.now()
  return [await work(), Math.round(performance.now() - began)]
}

/** Every tenth frame is accepted. */
async function projectOf(frames: number): Promise<string> {
  const project = join(folder, String(frames))
  const path = await writeSimulatedSession(join(project, 'sessions/long'), { frames: DISTINCT_FRAMES })
  for (let frame = DISTINCT_FRAMES; frame < frames; frame++) {
    for (const images of frame % 10 ? ['depth'] : ['depth', 'labels']) {
      linkSync(join(path, images, frameFileName(frame % DISTINCT_FRAMES)), join(path, images, frameFileName(frame)))
    }
  }
  return project
}

const [first, firstStartMs] = await timed(() => startServer(home))
await first.stop()
console.table([{ 'first start, making the sample (ms)': firstStartMs }])

const rows = []
for (const frames of [120, 12_000, 120_000]) {
  const project = await projectOf(frames)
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
