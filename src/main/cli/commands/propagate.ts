import type { Command } from 'commander'
import { counted } from '../../../shared/counted'
import { folderPath, jsonOption, modelOption, wholeNumber } from '../options'
import { printResult, wholeOrNothing } from '../output'

interface Options {
  from: number
  count: number
  out: string
  backwards?: boolean
  model?: string
  json?: boolean
}

export function define(program: Command): void {
  program
    .command('propagate')
    .description("carry one frame's labels through the frames after it")
    .argument('<session>', 'a session folder')
    .requiredOption('--from <frame>', 'a frame with accepted labels', wholeNumber(0))
    .requiredOption('--count <n>', 'how many frames to label', wholeNumber(1))
    .requiredOption('--out <folder>', 'a new or empty folder for the label images', folderPath)
    .option('--backwards', 'label the frames before it instead')
    .addOption(modelOption())
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const { soleSessionIn } = await import('../session-argument')
      const { Session } = await import('../../project/session')
      const { loadSegmenter } = await import('../../segment/models')
      const { propagateToFolder } = await import('../../assist/propagate')
      const [session, segmenter] = [await Session.open(await soleSessionIn(path)), await loadSegmenter(options.model)]
      const result = await wholeOrNothing((report) => propagateToFolder(session, options, segmenter, report))
      printResult(options, result, ({ frames, jumpAt }) => {
        const jump =
          jumpAt === null ? '' : ` The motion jumps at frame ${jumpAt}: from there on they are the model's alone.`
        return `Wrote ${counted(frames, 'label image')} to ${options.out}.${jump}`
      })
    })
}
