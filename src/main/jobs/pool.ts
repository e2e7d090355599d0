import { Piscina } from 'piscina'
import { type Hire, workAlone } from '../../shared/crew'
import { installedPath } from '../installation'

/** Hires crews of this many worker threads. A crew of one works on the calling thread. */
export function onThreads(threads: number): Hire {
  if (threads <= 1) return workAlone
  return ({ name }, setup) => {
    const filename = installedPath('out/main/crew.js')
    const pool = new Piscina({ filename, workerData: { name, setup }, minThreads: threads, maxThreads: threads })
    return { size: threads, run: (task) => pool.run(task), dismiss: () => pool.destroy() }
  }
}
