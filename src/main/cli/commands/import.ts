import type { Command } from 'commander'
import type { ImportReport } from '../../../shared/exchange/reports'
import type { ImportRequest } from '../../exchange/import'
import { folderPath, jsonOption, positiveNumber } from '../options'
import { printResult, wholeOrNothing } from '../output'

type Options = Omit<ImportRequest, 'inputs' | 'camera'> & { camera?: string; json?: boolean }

function inWords({ session, camera, frames, labelledFrames, skeletonFrames, hiddenPoints, notes }: ImportReport) {
  const { width, height, fx, unitsPerMetre, mirrored } = camera
  return [
    `Imported ${session}. Frames: ${frames}; with labels: ${labelledFrames}; with a skeleton: ${skeletonFrames}.`,
    `Camera: ${width}×${height}, focal length ${fx}, ${unitsPerMetre} units a metre, ${mirrored ? '' : 'not '}mirrored.`,
    ...(hiddenPoints ? [`Points hidden behind others or outside the picture: ${hiddenPoints}.`] : []),
    ...notes,
  ].join('\n')
}

export function define(program: Command): void {
  program
    .command('import')
    .description('make a session from depth images, arrays or point clouds')
    .argument('<files...>', 'depth files, or folders of them')
    .requiredOption('--out <session>', 'the new session folder', folderPath)
    .option('--camera <preset>', "kinect1, kinect2, azure, or a JSON file with session.json's camera fields")
    .option('--units-per-metre <n>', '1 for metres, 1000 for millimetres, 5000 for TUM RGB-D', positiveNumber)
    .option('--mirrored', "a person facing the sensor has their left on the image's left")
    .option('--no-mirrored', 'they have it on the right')
    .option('--y-up', '+y is up in unorganised clouds')
    .option('--no-y-up', '+y is down in them')
    .option('--labels <folder>', 'label images, with their class list if their ids are not those of Limn')
    .option('--skeleton <file>', "joints as in skeleton.csv, or UTD-MHAD's MATLAB file")
    .option('--subject <name>', 'who was recorded, so that models are scored on other people')
    .addOption(jsonOption())
    .action(async (inputs: string[], options: Options) => {
      const { importSession } = await import('../../exchange/import')
      const { cameraNamed } = await import('../../exchange/camera-file')
      const camera = options.camera === undefined ? undefined : await cameraNamed(options.camera)
      const request = { ...options, inputs, camera }
      printResult(options, await wholeOrNothing((report) => importSession(request, report)), inWords)
    })
}
