// `npm start [project]`: the desktop window where there can be one, else the browser shell.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'

const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
const given = process.argv.slice(2)
const hasDisplay = process.platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)

let stopped = false

/** Runs where the user typed the command, so that their relative paths hold. */
async function run(script: string, ...args: string[]): Promise<number> {
  const child = spawn(process.execPath, [resolve(script), ...args], { stdio: 'inherit', env, cwd: env.INIT_CWD })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      stopped = true
      child.kill(signal)
    })
  }
  const [code] = await once(child, 'exit')
  return code ?? 1
}

/** Returns why there is no window, or nothing once it has been closed. */
async function useDesktop(): Promise<string | undefined> {
  if (!hasDisplay) return 'There is no display'
  const install = spawnSync(process.execPath, ['node_modules/electron/install.js'], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  })
  if (install.status !== 0) return `Electron could not be downloaded (${/\w*Error\b.*/.exec(install.stderr)?.[0]})`
  const code = await run('node_modules/electron/cli.js', resolve(), ...given)
  return code === 0 || stopped ? undefined : 'Electron stopped with an error'
}

const obstacle = await useDesktop()
if (obstacle) {
  console.error(`${obstacle}, so Limn runs in your browser.`)
  const open = hasDisplay && process.stdout.isTTY ? ['--open'] : []
  process.exitCode = await run('out/main/cli.js', 'serve', ...given, ...open)
}
