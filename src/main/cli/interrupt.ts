// What Ctrl+C, `kill` and a closed terminal do to a command.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export class Interrupted extends Error {
  override message = 'interrupted'
}

/** npx passes each Ctrl+C on a second time, so only a signal that comes this much later is the user insisting. */
const ECHO_MS = 2000

/** From here on the command ends itself, unless the user insists. */
export function catchInterrupt(): AbortSignal {
  const controller = new AbortController()
  const restore = () => {
    for (const name of SIGNALS) process.off(name, interrupt)
  }
  const interrupt = () => {
    controller.abort(new Interrupted())
    setTimeout(restore, ECHO_MS).unref()
  }
  for (const name of SIGNALS) process.on(name, interrupt)
  return controller.signal
}
