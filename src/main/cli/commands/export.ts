import { type Command, Option } from 'commander'
import { EXPORT_FORMAT_IDS, type ExportFormat } from '../../../shared/exchange/export-formats'
import type { ExportReport } from '../../../shared/exchange/reports'
import { folderPath, jsonOption, threadsOption } from '../options'
import { printResult, wholeOrNothing } from '../output'

interface Options {
  format: ExportFormat
  out: string
  predict?: boolean
  model?: string
  split?: true | string[]
  threads: number
  json?: boolean
}

function inWords({ out, frames, framesLeftOut, testPeople, notes }: ExportReport): string {
  return [
    `Exported to ${out}. Frames: ${frames}.`,
    ...(framesLeftOut ? [`Frames left out, as they have no accepted labels: ${framesLeftOut}.`] : []),
    ...(testPeople.length ? [`People in the test set: ${testPeople.join(', ')}.`] : []),
    ...notes,
  ].join('\n')
}

export function define(program: Command): void {
  program
    .command('export')
    .description('write labelled frames for other tools, a file for each frame')
    .argument('<sessions...>', 'sessions or projects')
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMAT_IDS).makeOptionMandatory())
    .requiredOption('--out <folder>', 'a new or empty folder', folderPath)
    .option('--predict', "every frame with a model's labels, in place of the accepted ones")
    .option('--model <file>', 'the model to predict with (default: the starter model); implies --predict')
    .option(
      '--split [people...]',
      'into train/ and test/, testing on these and on locked people (with neither: the last 30%)',
    )
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (sessions: string[], options: Options) => {
      const { exportSessions } = await import('../../exchange/export')
      const request = { ...options, sessions, testPeople: options.split === true ? [] : options.split }
      printResult(options, await wholeOrNothing((report) => exportSessions(request, report)), inWords)
    })
}
