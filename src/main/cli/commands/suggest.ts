import type { Command } from 'commander'
import { jsonOption, modelOption, threadsOption, wholeNumber } from '../options'
import { printResult, withProgressBar } from '../output'

export function define(program: Command): void {
  program
    .command('suggest')
    .description('list the open frames that are most worth labelling')
    .argument('<sessions...>', 'sessions or projects; they need no labels and no skeleton')
    .requiredOption('--count <n>', 'how many frames', wholeNumber(1))
    .addOption(modelOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: { count: number; model?: string; threads: number; json?: boolean }) => {
      const { openSessions } = await import('../../project/session')
      const { loadSegmentationModel } = await import('../../segment/models')
      const { suggestFrames } = await import('../../assist/suggest')
      const [sessions, model] = [await openSessions(paths), await loadSegmentationModel(options.model)]
      const result = await withProgressBar((report) =>
        suggestFrames(sessions, { count: options.count, model, threads: options.threads }, report),
      )
      printResult(options, result, (frames) =>
        frames.length
          ? frames.map(({ session, frame }) => `${session}  frame ${frame}`).join('\n')
          : 'Nothing to suggest: every frame is accepted, skipped or locked, or shows nobody.',
      )
    })
}
