import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Command } from 'commander'
import { evaluationInWords } from '../../../shared/segment/wording'
import { jsonOption, threadsOption } from '../options'
import { printResult, withProgressBar } from '../output'

export function define(program: Command): void {
  program
    .command('demo')
    .description('simulate people, train, evaluate and write overlay pictures')
    .option('--out <folder>', 'a new or empty folder (default: a temporary one)')
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (options) => {
      const { runDemo } = await import('../../segment/demo')
      const out = options.out ?? (await mkdtemp(join(tmpdir(), 'limn-demo-')))
      const result = await withProgressBar((report) => runDemo(out, options.threads, report))
      printResult(options, result, ({ model, overlays }) =>
        [
          'On a simulated person who was not trained on:',
          evaluationInWords(result),
          `Model: ${model}`,
          `Pictures: ${overlays}`,
        ].join('\n'),
      )
    })
}
