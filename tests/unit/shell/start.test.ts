import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { installedPath } from '../../../src/main/installation'
import { createProject } from '../../../src/main/project/project'
import { scratchFolder } from '../../support/folders'
import { installedCopy } from '../../support/installed'

/** Runs `npm start study` with an `electron` package of stand-ins, until it prints a line. */
async function start(display: string, electronFiles: Record<string, string>) {
  const folder = realpathSync(scratchFolder())
  await createProject(join(folder, 'study'))
  const root = installedCopy(electronFiles)
  const tsx = createRequire(import.meta.url).resolve('tsx/cli')
  const child = spawn(process.execPath, [tsx, installedPath('scripts/start.ts'), 'study'], {
    cwd: root,
    env: { ...process.env, DISPLAY: display, WAYLAND_DISPLAY: '', INIT_CWD: folder, LIMN_HOME: folder },
  })
  const complaints = text(child.stderr)
  const [line] = await once(createInterface(child.stdout), 'line')
  child.kill()
  return { line, complaints: await complaints, folder, root }
}

test('opens the window on the project', async () => {
  const files = { 'install.js': '', 'cli.js': 'console.log(process.cwd(), ...process.argv.slice(2))' }
  const { line, complaints, folder, root } = await start(':0', files)
  expect([line, complaints]).toEqual([`${folder} ${root} study`, ''])
})

test.each(
  [
    ['There is no display', '', {}],
    [
      'Electron could not be downloaded (Error: offline)',
      ':0',
      { 'install.js': 'console.error(new Error("offline").stack); process.exit(1)' },
    ],
    ['Electron stopped with an error', ':0', { 'install.js': '', 'cli.js': 'process.exit(133)' }],
  ].slice(process.platform === 'linux' ? 0 : 1),
)('says "%s" and serves the browser', async (reason, display, files) => {
  const { line, complaints } = await start(display, files)
  expect(complaints).toBe(`${reason}, so Limn runs in your browser.\n`)
  expect(line).toMatch(/^Limn is at http:\/\/127\.0\.0\.1:/)
})
