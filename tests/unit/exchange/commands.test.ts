import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test, vi } from 'vitest'
import { frameFileName } from '../../../src/main/project/files'
import { cliPath, limn, limnJson } from '../../support/cli'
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

test('a project stands for its one session, and is refused by name with more', async () => {
  const [project, out] = [scratchFolder(), scratchFolder()]
  await writeSimulatedSession(join(project, 'sessions/a'), { frames: 1 })
  expect(await limnJson('prefill', project, '--out', out)).toMatchObject({ frames: 1 })
  await writeSimulatedSession(join(project, 'sessions/b'), { frames: 1 })
  expect((await limn('segment', project, '--out', out)).stderr).toContain('its sessions (sessions/a, sessions/b)')
})

test.each([
  [['train', long, '--out', 'models/'], 'Name a file'],
  [['segment', long, '--out', ''], 'Name a folder'],
  [['segment', long, '--out', join(long, 'session.json')], 'a file, where a folder is needed'],
])('an output that cannot be written is refused before the work, case %#', async (args, message) => {
  expect(await limn(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) })
})

test('the help lists every command', async () => {
  const { stdout } = await limn('--help')
  for (const file of readdirSync('src/main/cli/commands')) expect(stdout).toContain(`\n  ${file.slice(0, -3)} `)
})

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [cliPath, 'train', '--help'])
  child.stdout.destroy()
  expect(await once(child, 'exit')).toEqual([0, null])
})
