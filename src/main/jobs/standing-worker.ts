// A thread that stays up to answer many short calls, where a job's thread would spend its time starting.
import { parentPort, Worker } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import { Cancelled } from '../../shared/api'
import { messageOf } from '../../shared/errors'
import { entryPath } from './worker'

/** Makes a file of entries/ answer `calls`. Export what this returns, since `StandingWorker` takes its types from it. */
export function serveCalls<Calls extends object>(calls: Calls): Calls {
  createBirpc(calls, {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
  })
  return calls
}

/** It starts at the first call if not before, and again after a crash. */
export class StandingWorker<Calls extends object> {
  private running?: { thread: Worker; calls: BirpcReturn<Calls> }
  private stopped = false

  constructor(private readonly entry: string) {}

  get calls(): BirpcReturn<Calls> {
    return this.start().calls
  }

  start() {
    if (this.stopped) throw new Cancelled()
    this.running ??= this.launch()
    return this.running
  }

  async stop(): Promise<void> {
    const { running } = this
    this.stopped = true
    this.running = undefined
    running?.calls.$close(new Cancelled())
    await running?.thread.terminate()
  }

  private launch() {
    const thread = new Worker(entryPath(this.entry))
    const calls = createBirpc<Calls>(
      {},
      { post: (message) => thread.postMessage(message), on: (listener) => thread.on('message', listener), timeout: -1 },
    )
    const crashed = (cause: string) => {
      if (this.running?.thread !== thread) return
      this.running = undefined
      calls.$close(new Error(`The ${this.entry} worker crashed: ${cause}`))
    }
    thread.on('error', (error) => crashed(messageOf(error)))
    thread.on('exit', (code) => crashed(`it stopped with code ${code}`))
    return { thread, calls }
  }
}
