// What Ctrl+C, `kill` and a closed terminal do to a command.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export class Interrupted extends Error {
  override message = 'interrupted'
}

/**
 * Lets a signal end the process at once. Call it after importing the work: `atomically` brings handlers that wait for
 * a busy thread, and then kill the process before it has cleaned up.
 */
export function dieOnInterrupt(): void {
  for (const name of SIGNALS) process.removeAllListeners(name)
}

/** From here on the command ends itself. Further signals change nothing, as npx passes each Ctrl+C on a second time. */
export function catchInterrupt(): AbortSignal {
  const controller = new AbortController()
  dieOnInterrupt()
  for (const name of SIGNALS) process.on(name, () => controller.abort(new Interrupted()))
  return controller.signal
}
