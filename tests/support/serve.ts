import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { cliPath } from './cli'

/** Runs the built `limn serve`. `home` stands in for the user's folder of recent projects and the sample. */
export async function startServer(home: string, ...args: string[]) {
  const server = spawn(process.execPath, [cliPath, 'serve', '--json', ...args], {
    env: { ...process.env, LIMN_HOME: home },
  })
  const complaints = text(server.stderr)
  const exited = once(server, 'exit')
  const [line] = await Promise.race([
    once(createInterface(server.stdout), 'line'),
    exited.then(async () => Promise.reject(new Error(await complaints))),
  ])
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    server.kill(signal)
    await exited
    return complaints
  }
  return { url: JSON.parse(line).url as string, pid: server.pid, stop }
}
