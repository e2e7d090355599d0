import { type Command, Option } from 'commander'
import { SOLE_BODY_ID } from '../../../shared/body/skeleton'
import { counted } from '../../../shared/counted'
import { sum } from '../../../shared/numbers'
import { posturesRightInWords, scoreInWords } from '../../../shared/posture/score-wording'
import { DEFAULT_POSTURE_SCHEME, POSTURE_SCHEME_NAMES, postureSettingsSchema } from '../../../shared/posture/settings'
import { bookAsText, bookInWords, percent } from '../../../shared/posture/wording'
import { POSTURE_STUDY_SCHEMES, postureStudySettingsSchema } from '../../../shared/study/posture-plan'
import { commaList, filePath, jsonOption, seedOption, threadsOption } from '../options'
import { printResult, withProgressBar } from '../output'
import { addSettingOptions } from '../settings'
import { addStudyOptions } from '../study-options'

const INPUTS = 'posture CSV files, tagged sessions or projects, or files of MSR Action3D, UTKinect or MSRC-12'

const fromDepthOption = () =>
  new Option('--from-depth', "find a session's joints from depth, even if it has a skeleton")
const postureModelOption = () => new Option('--model <file>', 'a posture model')
const loadModel = async (path: string) => (await import('../../posture/models')).loadPostureModel(path)
const skipped = (count: number) => (count ? [`Skipped ${counted(count, 'frame')} with lost joints.`] : [])

/** Returns what reads the settings that were given. */
function addTrainingOptions(command: Command) {
  command
    .argument('<inputs...>', INPUTS)
    .addOption(
      new Option('--scheme <name>', 'how to train').choices(POSTURE_SCHEME_NAMES).default(DEFAULT_POSTURE_SCHEME),
    )
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(fromDepthOption())
    .addOption(jsonOption())
  return addSettingOptions(command, postureSettingsSchema)
}

function defineTrain(posture: Command): void {
  const command = posture
    .command('train')
    .description('learn postures as rules')
    .requiredOption('--out <file>', 'the model to write', filePath)
    .option('--hold-out', 'score first, on held-out people and over 10 folds; takes ten times as long')
  const givenSettings = addTrainingOptions(command)
  command.action(async (inputs: string[], options) => {
    const { trainPostures } = await import('../../posture/train')
    const { savePostureModel } = await import('../../posture/models')
    const { claimModelFile } = await import('../../project/model-target')
    await claimModelFile(options.out, 'posture')
    const model = await withProgressBar((report) =>
      trainPostures({ ...options, inputs, settings: givenSettings() }, report),
    )
    await savePostureModel(options.out, model)

    const { postures, book, record } = model
    const { scheme, seed, settings, lostJoints, scores } = record
    const frames = sum(record.frames)
    printResult(options, { model: options.out, postures, frames, lostJoints, scheme, seed, settings, scores }, () =>
      [
        `Trained ${scheme} on ${counted(frames, 'frame')} of ${postures.length} postures, and wrote ${options.out}. Its book has ${book.length} rules.`,
        ...skipped(lostJoints),
        ...scores.map(scoreInWords),
      ].join('\n'),
    )
  })
}

function definePredict(posture: Command): void {
  posture
    .command('predict')
    .description('name the posture of each row, with the rule behind it')
    .argument('<inputs...>', INPUTS)
    .addOption(postureModelOption().makeOptionMandatory())
    .addOption(fromDepthOption())
    .addOption(jsonOption())
    .action(async (inputs: string[], options) => {
      const { readPostureFrames } = await import('../../posture/read-frames')
      const { predictPostures } = await import('../../../shared/posture/predict')
      const model = await loadModel(options.model)
      const frames = await withProgressBar((report) =>
        readPostureFrames(inputs, { ...options, untagged: true }, report),
      )
      const hasSeveralBodies = new Set(frames.map(({ body = SOLE_BODY_ID }) => body)).size > 1
      printResult(options, predictPostures(model, frames), (predictions) =>
        predictions
          .map(({ frame, body, votes, unknown, rule }) =>
            [
              frame,
              ...(hasSeveralBodies ? [`body ${body ?? SOLE_BODY_ID}`] : []),
              ...(rule ? [percent(votes), unknown ? `unknown; nearest is ${rule}` : rule] : ['', 'joints lost']),
            ].join('\t'),
          )
          .join('\n'),
      )
    })
}

function defineEvaluate(posture: Command): void {
  const command = posture
    .command('evaluate')
    .description('score a model; or, with no model, train and score a scheme on held-out people and over 10 folds')
    .addOption(postureModelOption())
    .option('--subjects <names>', 'the people to score, such as 2,4,6', commaList)
  const givenSettings = addTrainingOptions(command)
  command.action(async (inputs: string[], options) => {
    const { evaluatePostureModel, evaluatePostureScheme } = await import('../../posture/evaluate')
    const request = { ...options, inputs, settings: givenSettings() }
    const evaluation = options.model
      ? await evaluatePostureModel(await loadModel(options.model), request)
      : await withProgressBar((report) => evaluatePostureScheme(request, report))
    printResult(options, evaluation, ({ tenFold, lostJoints }) =>
      [
        scoreInWords(evaluation),
        tenFold ? scoreInWords(tenFold) : "For the paper's 10-fold score too, leave out --model.",
        ...skipped(lostJoints),
        posturesRightInWords(evaluation),
      ].join('\n'),
    )
  })
}

function defineRules(posture: Command): void {
  posture
    .command('rules')
    .description("print a model's rule book")
    .argument('[model]', 'a posture model, if not given by --model')
    .addOption(postureModelOption())
    .addOption(jsonOption())
    .action(async (path: string | undefined, options, command: Command) => {
      const model = await loadModel(path ?? options.model ?? command.error('error: name a posture model'))
      printResult(options, bookInWords(model), () => bookAsText(model))
    })
}

function defineCompare(posture: Command): void {
  const command = posture
    .command('compare')
    .description('compare the rule ensembles with common classifiers, and write an HTML report and CSV tables')
    .argument('<inputs...>', INPUTS)
    .addOption(fromDepthOption())
  const givenPlan = addStudyOptions(command, POSTURE_STUDY_SCHEMES, postureStudySettingsSchema)
  command.action(async (paths: string[], options) => {
    const { runStudy } = await import('../run-study')
    const { fromDepth, threads } = options
    await runStudy({ kind: 'posture', paths, plan: givenPlan(), fromDepth, threads }, options)
  })
}

export function define(program: Command): void {
  const posture = program.command('posture').description('teach, name and explain postures')
  for (const defineCommand of [defineTrain, definePredict, defineEvaluate, defineRules, defineCompare])
    defineCommand(posture)
}
