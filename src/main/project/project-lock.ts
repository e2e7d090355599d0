// One process at a time may write to a project. The lock outlives a kill by no more than it must.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { lock } from 'proper-lockfile'
import { FileError } from '../../shared/errors'
import { writeAtomically } from './files'

/** A holder on another computer is taken for dead after this long without a sign of life. */
const STALE_MS = 30_000

export class ProjectInUse extends FileError {}

function holderHasDied(holderPath: string): boolean {
  if (!existsSync(holderPath)) return false
  const [pid, host] = readFileSync(holderPath, 'utf8').split('@')
  try {
    if (host === hostname()) process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

/** Returns the unlock. `onLost` is called if another process takes the project, as it may while this one sleeps. */
export async function lockProject(path: string, onLost: () => void): Promise<() => Promise<void>> {
  const lockfilePath = join(path, '.lock')
  const holderPath = join(path, '.lock-holder')
  if (holderHasDied(holderPath)) {
    for (const leftover of [holderPath, lockfilePath]) rmSync(leftover, { recursive: true, force: true })
  }
  let lost = false
  const onCompromised = () => {
    lost = true
    onLost()
  }
  const unlock = await lock(path, { lockfilePath, stale: STALE_MS, onCompromised }).catch((error) => {
    throw error.code === 'ELOCKED' ? new ProjectInUse(path, 'it is open in another Limn; close that one first') : error
  })
  // This only hastens recovery, so the lock stands without it.
  await writeAtomically(holderPath, `${process.pid}@${hostname()}`, { durable: false }).catch(() => {})
  return async () => {
    if (lost) return
    rmSync(holderPath, { force: true })
    await unlock()
  }
}
