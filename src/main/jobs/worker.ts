// Both ends of a job that runs on a thread of its own.
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { Cancelled } from '../../shared/api'
import { messageOf } from '../../shared/errors'
import type { Progress, ReportProgress } from '../../shared/progress'
import { installedPath } from '../installation'

/** Where the build puts `entries/<name>.ts`. */
export const entryPath = (name: string): string => installedPath(`out/main/${name}.js`)

export interface JobLink<Part = never> {
  report: ReportProgress
  /** Hands over a result that survives Cancel. */
  partial(part: Part): void
}

type Job<Input = never, Part = never, Result = unknown> = (input: Input, link: JobLink<Part>) => Result
type AnyJob = (input: never, link: JobLink<unknown>) => unknown
type PartOf<Of> = Of extends Job<never, infer Part> ? Part : never
type Message = { progress: Progress } | { part: unknown } | { result: unknown } | { failure: string }

const PROGRESS_INTERVAL_MS = 50

/** Makes a file of entries/ a job. Export what this returns, since `runInWorker` takes its types from it. */
export function serveJob<Input, Result, Part = never>(job: Job<Input, Part, Result>): Job<Input, Part, Result> {
  const post = (message: Message) => parentPort?.postMessage(message)
  let last = { stage: '', at: 0 }
  const report: ReportProgress = (progress) => {
    if (progress.stage === last.stage && Date.now() - last.at < PROGRESS_INTERVAL_MS) return
    last = { stage: progress.stage, at: Date.now() }
    post({ progress })
  }
  const run = async () => post({ result: await job(workerData, { report, partial: (part) => post({ part }) }) })
  run().catch((error) => post({ failure: messageOf(error) }))
  return job
}

/** Settles only once the thread has stopped, so that the caller can clean up after it. */
export function runInWorker<Of extends AnyJob>(
  entry: string,
  input: Parameters<Of>[0],
  options: { report?: ReportProgress; signal?: AbortSignal; onPartial?: (part: PartOf<Of>) => void } = {},
): Promise<Awaited<ReturnType<Of>>> {
  const { report, signal, onPartial } = options
  if (signal?.aborted) return Promise.reject(new Cancelled())
  return new Promise((resolve, reject) => {
    const worker = new Worker(entryPath(entry), { workerData: input })
    let settle: (() => void) | undefined
    const finish = (outcome: () => void) => {
      settle ??= outcome
      worker.terminate()
    }
    const crash = (cause: string) => reject(new Error(`The ${entry} worker crashed: ${cause}`))
    const cancel = () => finish(() => reject(new Cancelled()))
    signal?.addEventListener('abort', cancel)
    worker.on('message', (message: Message) => {
      if ('progress' in message) report?.(message.progress)
      else if ('part' in message) onPartial?.(message.part as PartOf<Of>)
      else if ('failure' in message) finish(() => reject(new Error(message.failure)))
      else finish(() => resolve(message.result as Awaited<ReturnType<Of>>))
    })
    worker.on('error', (error) => finish(() => crash(messageOf(error))))
    worker.on('exit', (code) => {
      signal?.removeEventListener('abort', cancel)
      if (settle) settle()
      else crash(`it stopped with code ${code}`)
    })
  })
}
