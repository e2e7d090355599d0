import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import WebSocket from 'ws'
import { createClient } from '../../src/shared/api/client'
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

/** Joins a server as its window would. */
export async function visit(url: string, headers = {}) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers }).on('error', () => {})
  await once(socket, 'open')
  const { connect } = createClient({ send: (bytes) => socket.send(bytes), receive: (to) => socket.on('message', to) })
  return { socket, connect }
}
