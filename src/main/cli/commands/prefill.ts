import type { Command } from 'commander'
import { counted } from '../../../shared/counted'
import { folderPath, jsonOption, threadsOption } from '../options'
import { printResult, wholeOrNothing } from '../output'

export function define(program: Command): void {
  program
    .command('prefill')
    .description('write label images from the skeleton')
    .argument('<session>', 'a session with skeleton.csv')
    .requiredOption('--out <folder>', 'a new or empty folder for the label images', folderPath)
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (path: string, options: { out: string; threads: number; json?: boolean }) => {
      const { soleSessionIn } = await import('../session-argument')
      const { Session } = await import('../../project/session')
      const { prefillSession } = await import('../../assist/prefill')
      const session = await Session.open(await soleSessionIn(path))
      const result = await wholeOrNothing((report) => prefillSession(session, options.out, report, options.threads))
      printResult(options, result, ({ frames, withoutSkeleton }) => {
        const leftOut = withoutSkeleton ? ` Frames left out for having no skeleton: ${withoutSkeleton}.` : ''
        return `Wrote ${counted(frames, 'label image')} to ${options.out}.${leftOut}`
      })
    })
}
