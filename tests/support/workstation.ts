import { Workstation } from '../../src/main/workstation'
import { createClient } from '../../src/shared/api/client'
import { scratchFolder } from './folders'

/** A workstation and a client of it in this process, joined by the same bytes that a shell carries. */
export async function openWorkstation(path?: string) {
  process.env.LIMN_HOME ??= scratchFolder()
  const workstation = await Workstation.start(path)
  const listeners = {}
  const end = (own, other) => ({
    send: (message) => void setImmediate(() => listeners[other](message)),
    receive: (listener) => {
      listeners[own] = listener
    },
  })
  const attach = () => workstation.attach({ channel: end('main', 'window'), dismiss() {} })
  const { connect } = createClient(end('window', 'main'))
  attach()
  return { connect, attach, close: () => workstation.close() }
}
