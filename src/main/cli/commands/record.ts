import { type Command, Option } from 'commander'
import type { RecordRequest } from '../../capture/record'
import type { SensorCommandOptions } from '../../capture/sensor-command'
import type { SourceSpec } from '../../capture/source'
import {
  folderPath,
  jsonOption,
  positiveNumber,
  seedOption,
  sensorCameraOption,
  sensorCommandOption,
  wholeNumber,
} from '../options'
import { printResult, untilInterrupted } from '../output'

const SENSORS = ['kinect2', 'kinect1', 'simulated'] as const

interface Options extends Omit<RecordRequest, 'source'>, SensorCommandOptions {
  sensor?: (typeof SENSORS)[number]
  people: number
  seed: number
  json?: boolean
}

async function sourceOf({ sensor, people, seed, ...options }: Options): Promise<SourceSpec> {
  if (sensor === 'simulated') return { kind: sensor, like: 'kinect2', doing: 'moving', skeleton: true, people, seed }
  if (sensor) return { kind: sensor }
  const command = await (await import('../../capture/sensor-command')).readSensorCommand(options)
  if (!command) throw new Error(`choose --sensor ${SENSORS.join('|')}, or give --sensor-command`)
  return command
}

export function define(program: Command): void {
  program
    .command('record')
    .description('record a session from a sensor')
    .addOption(new Option('--sensor <name>', 'what to record').choices(SENSORS).conflicts(['sensorCommand', 'camera']))
    .addOption(sensorCommandOption())
    .addOption(sensorCameraOption())
    .requiredOption('--out <session>', 'the new session folder', folderPath)
    .option('--frames <n>', 'stop after keeping this many frames (default: at Ctrl+C)', wholeNumber(1))
    .option('--seconds <n>', 'stop after this long', positiveNumber)
    .option('--keep-every <n>', 'keep one frame in this many', wholeNumber(1, 1000))
    .option('--countdown <seconds>', 'time to step into view', wholeNumber(0, 60))
    .option('--subject <name>', 'who is recorded, so that models are scored on other people')
    .option('--people <n>', 'how many the simulated sensor sees', wholeNumber(0, 3), 1)
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { recordSession } = await import('../../capture/record')
      const request = { ...options, source: await sourceOf(options) }
      printResult(
        options,
        await untilInterrupted((report, signal) => recordSession(request, report, signal)),
        ({ session, frames, seconds, dropped, bytes }) =>
          `Recorded ${session}. Frames: ${frames} in ${seconds.toFixed(1)} s; dropped: ${dropped}; size: ${(bytes / 1e6).toFixed(1)} MB.`,
      )
    })
}
