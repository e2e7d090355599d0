import type { Command } from 'commander'
import { jsonOption, threadsOption } from '../options'
import { printResult, withProgressBar } from '../output'

export function define(program: Command): void {
  program
    .command('check')
    .description('read every file of a project, and name those that are damaged')
    .argument('<project>', 'a project or session folder')
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (project: string, options: { threads: number; json?: boolean }) => {
      const { checkProject } = await import('../../check/project')
      const result = await withProgressBar((report) => checkProject(project, options.threads, report))
      printResult(options, result, ({ sessions, frames, models, damaged }) =>
        [
          ...damaged.map(({ file, cause }) => `${file}: ${cause}`),
          `Sessions: ${sessions}. Frames: ${frames}. Models: ${models}. Damaged files: ${damaged.length || 'none'}.`,
        ].join('\n'),
      )
      if (result.damaged.length) process.exitCode = 1
    })
}
