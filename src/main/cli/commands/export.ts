import { type Command, Option } from 'commander'
import { EXPORT_FORMAT_IDS, type ExportFormat } from '../../../shared/exchange/export-formats'
import type { ExportReport } from '../../exchange/export'
import { jsonOption } from '../options'
import { printResult, withProgressBar } from '../output'

interface Options {
  format: ExportFormat
  out: string
  split?: true | string[]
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
    .requiredOption('--out <folder>', 'a new or empty folder')
    .option('--split [people...]', 'into train/ and test/ by person, testing on these (default: the last three in ten)')
    .addOption(jsonOption())
    .action(async (sessions: string[], options: Options) => {
      const { exportSessions } = await import('../../exchange/export')
      const { format, out, split } = options
      const request = { sessions, format, out, testPeople: split === true ? [] : split }
      printResult(options, await withProgressBar((report) => exportSessions(request, report)), inWords)
    })
}
