import { Presets, SingleBar } from 'cli-progress'
import type { ReportProgress } from '../../shared/progress'

const BAR_STEPS = 1000

/** Runs `work` under a progress bar on stderr, which shows only in a terminal. */
export async function withProgressBar<Result>(work: (report: ReportProgress) => Promise<Result>): Promise<Result> {
  const format = '{bar} {percentage}%  {stage}, {eta_formatted} left'
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, etaBuffer: 200 }, Presets.shades_classic)
  bar.start(BAR_STEPS, 0, { stage: 'Starting' })
  try {
    return await work(({ stage, done }) => bar.update(Math.floor(done * BAR_STEPS), { stage }))
  } finally {
    bar.stop()
  }
}

/** Prints a command's result: as JSON with `--json`, else in words. */
export function printResult<Result>(
  options: { json?: boolean },
  result: Result,
  inWords: (result: Result) => string,
): void {
  console.log(options.json ? JSON.stringify(result) : inWords(result))
}
