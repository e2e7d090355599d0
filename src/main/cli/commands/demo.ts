import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import type { Command } from 'commander'
import { evaluationInWords } from '../../../shared/segment/wording'
import { folderPath, jsonOption, threadsOption } from '../options'
import { printResult, wholeOrNothing } from '../output'

export function define(program: Command): void {
  program
    .command('demo')
    .description('simulate people, train, evaluate and write overlay pictures')
    .option('--out <folder>', 'a new or empty folder (default: a temporary one)', folderPath)
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (options) => {
      const { runDemo } = await import('../../segment/demo')
      const { buildFolder } = await import('../../project/new-folder')
      const out = options.out ?? (await mkdtemp(join(tmpdir(), 'limn-demo-')))
      const result = await wholeOrNothing((report) =>
        buildFolder(out, async (hidden) => {
          const demo = await runDemo(hidden, options.threads, report)
          const moved = (path: string) => join(out, relative(hidden, path))
          return { ...demo, project: out, model: moved(demo.model), overlays: moved(demo.overlays) }
        }),
      )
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
