import { Format, type GenericFormatter, Presets, SingleBar } from 'cli-progress'
import type { ReportProgress } from '../../shared/progress'
import { catchInterrupt } from './interrupt'

const BAR_STEPS = 1000

/** The time left shows only once it is known. */
const barLine: GenericFormatter = (options, { progress, eta }, { stage }) => {
  const left = progress && Number.isFinite(eta) ? `, ${Format.TimeFormat(eta, options, 1)} left` : ''
  return `${Format.BarFormat(progress, options)} ${Math.floor(100 * progress)}%  ${stage}${left}`
}

/** Runs `work` under a progress bar on stderr, which shows only in a terminal. */
export async function withProgressBar<Result>(work: (report: ReportProgress) => Promise<Result>): Promise<Result> {
  // Without `linewrap`, the bar turns the terminal's wrapping off, and Ctrl+C would leave it so.
  const options = { format: barLine, barsize: 24, clearOnComplete: true, etaBuffer: 200, linewrap: true }
  const bar = new SingleBar(options, Presets.shades_classic)
  bar.start(BAR_STEPS, 0, { stage: 'Starting' })
  try {
    return await work(({ stage, done }) => bar.update(Math.floor(done * BAR_STEPS), { stage }))
  } finally {
    bar.stop()
  }
}

/** The same for work that keeps what it has done when `signal` stops it. */
export function untilInterrupted<Result>(
  work: (report: ReportProgress, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const signal = catchInterrupt()
  return withProgressBar((report) => work(report, signal))
}

/** The same for work that removes its files when it fails: after Ctrl+C, its next report throws. */
export const wholeOrNothing = <Result>(work: (report: ReportProgress) => Promise<Result>): Promise<Result> =>
  untilInterrupted((report, signal) =>
    work((progress) => {
      signal.throwIfAborted()
      report(progress)
    }).catch((error) => Promise.reject(signal.reason ?? error)),
  )

/** Prints a command's result: as JSON with `--json`, else in words. */
export function printResult<Result>(
  options: { json?: boolean },
  result: Result,
  inWords: (result: Result) => string,
): void {
  console.log(options.json ? JSON.stringify(result) : inWords(result))
}
