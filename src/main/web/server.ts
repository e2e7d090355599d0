// The browser shell: the window's files over HTTP and the API over a WebSocket, for this computer alone.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import sirv from 'sirv'
import { WebSocketServer } from 'ws'
import { MAX_CALL_BYTES, REPLACED_CODE } from '../../shared/api/channel'
import { installedPath } from '../installation'
import type { Workstation } from '../workstation'

/** Any port, since an SSH tunnel may change it. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/
const MALFORMED_CODE = 1007

const HEADERS = {
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Resource-Policy': 'same-origin',
}

/** The token leads the path. A cookie would be sent to every other port of this computer too. */
function isWelcome({ url = '', headers: { host = '', origin } }: IncomingMessage, prefix: string): boolean {
  const [given, wanted] = [Buffer.from(url.slice(0, prefix.length)), Buffer.from(prefix)]
  const hasToken = given.length === wanted.length && timingSafeEqual(given, wanted)
  return hasToken && LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`)
}

export async function serve(workstation: Workstation, port = 0): Promise<{ url: string; close(): void }> {
  const prefix = `/${randomBytes(16).toString('hex')}/`
  const files = sirv(installedPath('out/renderer'), { etag: true })
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value)
    if (!isWelcome(request, prefix)) return response.writeHead(403).end('Open the whole address that Limn printed.\n')
    request.url = request.url?.slice(prefix.length - 1)
    files(request, response)
  })
  server.listen(port, '127.0.0.1')
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use; choose another with --port`) : error
  })

  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_CALL_BYTES,
    verifyClient: ({ req }, answer) => answer(isWelcome(req, prefix), 403),
  })
  sockets.on('connection', (socket) => {
    workstation.attach({
      channel: { send: (message) => socket.send(message), receive: (listener) => socket.on('message', listener) },
      dismiss: (reason) => socket.close(reason === 'replaced' ? REPLACED_CODE : MALFORMED_CODE),
    })
    socket.on('error', (error) => console.error(`Dropped a window: ${error.message}`))
  })

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close() {
      for (const socket of sockets.clients) socket.terminate()
      server.close()
      server.closeAllConnections()
    },
  }
}
