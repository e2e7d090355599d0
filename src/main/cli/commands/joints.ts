import type { Command } from 'commander'
import { counted } from '../../../shared/counted'
import { filePath, jsonOption, modelOption, threadsOption } from '../options'
import { printResult, withProgressBar } from '../output'

export function define(program: Command): void {
  program
    .command('joints')
    .description('find the 20 joints of each person from depth alone')
    .argument('<session>', 'a session folder')
    .requiredOption('--out <file>', 'a new CSV file, in the form of skeleton.csv', filePath)
    .addOption(modelOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (path: string, options: { out: string; model?: string; threads: number; json?: boolean }) => {
      const { soleSessionIn } = await import('../session-argument')
      const { Session } = await import('../../project/session')
      const { loadSegmentationModel } = await import('../../segment/models')
      const { writeJoints } = await import('../../assist/joints')
      const [session, model] = [
        await Session.open(await soleSessionIn(path)),
        await loadSegmentationModel(options.model),
      ]
      const result = await withProgressBar((report) =>
        writeJoints(session, options.out, model, report, options.threads),
      )
      printResult(options, result, ({ frames, withoutPerson }) => {
        const empty = withoutPerson ? ` Nobody was found in ${withoutPerson} of them.` : ''
        return `Wrote the joints of ${counted(frames, 'frame')} to ${options.out}.${empty}`
      })
    })
}
