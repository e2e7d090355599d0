import { type Command, Option } from 'commander'
import { counted } from '../../../shared/counted'
import { DEFAULT_SCHEME, SCHEME_NAMES } from '../../../shared/segment/scheme-names'
import { settingsSchema } from '../../../shared/segment/settings'
import { evaluationInWords, scoredOnInWords } from '../../../shared/segment/wording'
import { filePath, jsonOption, seedOption, threadsOption } from '../options'
import { printResult, withProgressBar } from '../output'
import { addSettingOptions } from '../settings'

export function define(program: Command): void {
  const command = program
    .command('train')
    .description('train a segmenter on all accepted frames given')
    .argument('<sessions...>', 'sessions or projects')
    .requiredOption('--out <file>', 'the model to write', filePath)
    .addOption(new Option('--scheme <name>', 'how to train').choices(SCHEME_NAMES).default(DEFAULT_SCHEME))
    .addOption(seedOption())
    .addOption(threadsOption())
    .option('--include-proposed', 'train on proposed frames too')
    .option('--hold-out', 'score on held-out people first; takes twice as long')
    .addOption(jsonOption())
  const givenSettings = addSettingOptions(command, settingsSchema)

  command.action(async (sessions: string[], options) => {
    const { trainOnSessions } = await import('../../segment/train')
    const { saveSegmentationModel } = await import('../../segment/models')
    const { claimModelFile } = await import('../../project/model-target')
    await claimModelFile(options.out, 'segmentation')
    const request = { ...options, sessions, settings: givenSettings() }
    const { model, leftOut } = await withProgressBar((report) => trainOnSessions(request, report))
    await saveSegmentationModel(options.out, model)

    const frames = model.record.data.reduce((sum, session) => sum + session.frames, 0)
    printResult(options, { model: options.out, frames, leftOut, ...model.record }, ({ scheme, scores }) =>
      [
        `Trained ${scheme} on ${counted(frames, 'frame')}, and wrote ${options.out}.`,
        ...(leftOut.proposed + leftOut.locked
          ? [`Left out ${leftOut.proposed} proposed and ${leftOut.locked} locked frames.`]
          : []),
        ...(scores ? [`Scored on ${scoredOnInWords(scores)}:`, evaluationInWords(scores)] : []),
      ].join('\n'),
    )
  })
}
