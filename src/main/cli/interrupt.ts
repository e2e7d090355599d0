// What Ctrl+C, `kill` and a closed terminal do to a command.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export class Interrupted extends Error {
  override message = 'interrupted'
}

/** From here on the command ends itself. Further signals change nothing, as npx passes each Ctrl+C on a second time. */
export function catchInterrupt(): AbortSignal {
  const controller = new AbortController()
  for (const name of SIGNALS) process.on(name, () => controller.abort(new Interrupted()))
  return controller.signal
}
