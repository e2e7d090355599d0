import { once } from 'node:events'
import WebSocket from 'ws'
import { createClient } from '../../src/shared/api/client'

/** Joins a running `limn serve` as its window would, and returns `connect`. */
export async function connectTo(url: string) {
  const socket = new WebSocket(url.replace('http', 'ws')).on('error', () => {})
  await once(socket, 'open')
  return createClient({ send: (bytes) => socket.send(bytes), receive: (listener) => socket.on('message', listener) })
    .connect
}
