// The window's line to the workstation: the desktop's bridge, or else a WebSocket that mends itself.
import { useEffect, useEffectEvent } from 'react'
import { create } from 'zustand'
import type { Bridge } from '../../shared/api/bridge'
import { type Channel, MAX_CALL_BYTES, REPLACED_CODE } from '../../shared/api/channel'
import { createClient, type Events } from '../../shared/api/client'

const RETRY_MS = 1000

/** Present in the desktop shell alone. */
export const bridge = (window as { limn?: Bridge<File> }).limn

export const useConnection = create<'opening' | 'open' | 'lost' | 'replaced'>(() => (bridge ? 'open' : 'opening'))

/** The app frame reports this once, so no notice does. */
export class ConnectionLost extends Error {
  override message = 'The connection to Limn is lost'
}

function socketChannel(): Channel {
  const waiting: Uint8Array[] = []
  let deliver: (message: Uint8Array) => void
  let socket: WebSocket

  function send(message: Uint8Array): void {
    if (message.length > MAX_CALL_BYTES) throw new Error(`A call may carry at most ${MAX_CALL_BYTES / 2 ** 20} MB`)
    if (useConnection.getState() === 'open') socket.send(message as Uint8Array<ArrayBuffer>)
    else if (useConnection.getState() === 'opening') waiting.push(message)
    else throw new ConnectionLost()
  }

  function open(): void {
    socket = new WebSocket(`ws://${location.host}${location.pathname}`)
    socket.binaryType = 'arraybuffer'
    socket.onmessage = ({ data }) => deliver(new Uint8Array(data))
    socket.onopen = () => {
      useConnection.setState('open', true)
      waiting.splice(0).forEach(send)
    }
    socket.onclose = ({ code }) => {
      waiting.length = 0
      useConnection.setState(code === REPLACED_CODE ? 'replaced' : 'lost', true)
      client.failPendingCalls(new ConnectionLost())
      if (code !== REPLACED_CODE) setTimeout(open, RETRY_MS)
    }
  }

  open()
  return {
    send,
    receive(listener) {
      deliver = listener
    },
  }
}

const client = createClient(bridge ?? socketChannel())

export const { connect } = client

/** Runs `action` each time that a lost connection is back, since events were missed meanwhile. */
export const onReconnect = (action: () => void): (() => void) =>
  useConnection.subscribe((now, before) => now === 'open' && before === 'lost' && action())

export function useEvent<Payloads, Name extends keyof Payloads>(
  area: Events<Payloads>,
  name: Name,
  listener: (payload: Payloads[Name]) => void,
): void {
  const latest = useEffectEvent(listener)
  useEffect(() => area.on(name, (payload) => latest(payload)), [area, name])
}
