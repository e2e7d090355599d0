import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test, vi } from 'vitest'
import { frameFileName } from '../../../src/main/project/files'
import { cliPath } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'

const FRAMES = 3000
const long = join(scratchFolder(), 'long')

beforeAll(async () => {
  await writeSimulatedSession(long, { frames: 1, skeleton: false })
  for (const folder of ['depth', 'labels']) {
    const pathOf = (frame: number) => join(long, folder, frameFileName(frame))
    for (let frame = 1; frame < FRAMES; frame++) copyFileSync(pathOf(0), pathOf(frame))
  }
})

test
  .skipIf(process.platform === 'win32')
  .each([
    ['export', long, '--format', 'overlay'],
    ['import', join(long, 'depth')],
    ['segment', long],
    ['propagate', long, '--from', '0', '--count', `${FRAMES - 1}`],
    ['demo'],
  ])('Ctrl+C during %s leaves nothing', async (...args) => {
  const parent = scratchFolder()
  const child = spawn(process.execPath, [cliPath, ...args, '--out', join(parent, 'out')])
  const exited = once(child, 'exit')
  const hasImage = () => readdirSync(parent, { recursive: true }).some((name) => `${name}`.endsWith('.png'))
  await vi.waitFor(() => expect(hasImage()).toBe(true), { timeout: 20_000, interval: 10 })
  child.kill('SIGINT')
  expect(await exited).toEqual([130, null])
  expect(readdirSync(parent)).toEqual([])
})
