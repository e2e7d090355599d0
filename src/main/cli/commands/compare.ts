import type { Command } from 'commander'
import { MOST_K, SEGMENTATION_SCHEMES, studySettingsSchema, USUAL_KS } from '../../../shared/study/segmentation-plan'
import { commaList, wholeNumber } from '../options'
import { addStudyOptions } from '../study-options'

export function define(program: Command): void {
  const command = program
    .command('compare')
    .description('compare the segmentation schemes, and write an HTML report and CSV tables')
    .argument('<sessions...>', 'sessions or projects')
    .option(
      '--k <list>',
      'the dimensions to try, with commas between',
      (text) => commaList(text).map(wholeNumber(1, MOST_K)),
      USUAL_KS,
    )
  const givenPlan = addStudyOptions(command, SEGMENTATION_SCHEMES, studySettingsSchema)

  command.action(async (paths: string[], options) => {
    const { runStudy } = await import('../run-study')
    await runStudy(
      { kind: 'segmentation', paths, plan: { ...givenPlan(), ks: options.k }, threads: options.threads },
      options,
    )
  })
}
