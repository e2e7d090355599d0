import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { format } from 'node:util'
import { homeFolder } from '../project/project-recent'

const MAX_LOG_BYTES = 2 ** 20

export const logPath = join(homeFolder(), 'limn.log')

/** A window has no terminal, so whatever is printed as an error goes to a file as well. */
export function startLog(): void {
  mkdirSync(homeFolder(), { recursive: true })
  if ((statSync(logPath, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(logPath, `${logPath}.old`)
  const print = console.error
  console.error = (...parts) => {
    print(...parts)
    try {
      appendFileSync(logPath, `${new Date().toISOString()} ${format(...parts)}\n`)
    } catch {
      // A full disk must not turn one fault into two.
    }
  }
  process.on('unhandledRejection', console.error).on('uncaughtExceptionMonitor', console.error)
}
