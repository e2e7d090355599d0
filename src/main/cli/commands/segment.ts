import type { Command } from 'commander'
import { counted } from '../../../shared/counted'
import { folderPath, jsonOption, modelOption, threadsOption } from '../options'
import { printResult, wholeOrNothing } from '../output'

export function define(program: Command): void {
  program
    .command('segment')
    .description('write an image of part ids for every frame of a session')
    .argument('<session>', 'a session folder')
    .addOption(modelOption())
    .requiredOption('--out <folder>', 'a new or empty folder', folderPath)
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (path: string, options) => {
      const { soleSessionIn } = await import('../session-argument')
      const { segmentSession } = await import('../../segment/segment-session')
      const { loadSegmentationModel } = await import('../../segment/models')
      const session = await soleSessionIn(path)
      const model = await loadSegmentationModel(options.model)
      const result = await wholeOrNothing((report) =>
        segmentSession(model, session, options.out, report, options.threads),
      )
      printResult(
        options,
        result,
        ({ frames, msPerFrame }) =>
          `Wrote ${counted(frames, 'label image')} to ${options.out}; ${msPerFrame.toFixed(1)} ms a frame.`,
      )
    })
}
