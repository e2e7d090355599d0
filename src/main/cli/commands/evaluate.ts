import type { Command } from 'commander'
import { evaluationInWords } from '../../../shared/segment/wording'
import { jsonOption, modelOption, threadsOption } from '../options'
import { printResult, withProgressBar } from '../output'

export function define(program: Command): void {
  program
    .command('evaluate')
    .description('score a segmenter against accepted labels')
    .argument('<sessions...>', 'sessions or projects')
    .addOption(modelOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (sessions: string[], options) => {
      const { evaluateSessions } = await import('../../segment/evaluate')
      const { loadSegmentationModel } = await import('../../segment/models')
      const model = await loadSegmentationModel(options.model)
      const result = await withProgressBar((report) => evaluateSessions(model, sessions, report, options.threads))
      printResult(
        options,
        result,
        ({ msPerFrame }) => `${evaluationInWords(result)}\n${msPerFrame.toFixed(1)} ms a frame.`,
      )
    })
}
