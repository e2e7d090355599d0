import { CAMERA_PRESETS, type Camera, cameraSchema } from '../../shared/depth/camera'
import { atFile } from '../../shared/errors'
import { parseFields } from '../../shared/formats/versioned'
import { cameraNamed } from '../exchange/camera-file'
import type { SensorCommand } from './source'

export interface SensorCommandOptions {
  sensorCommand?: string
  camera?: string
}

async function wholeCamera(nameOrPath: string): Promise<Camera> {
  const given = await cameraNamed(nameOrPath)
  if (typeof given === 'string') return CAMERA_PRESETS[given]
  return atFile(nameOrPath, () => parseFields(cameraSchema, { unitsPerMetre: 1000, ...given }))
}

export async function readSensorCommand(options: SensorCommandOptions): Promise<SensorCommand | undefined> {
  const { sensorCommand: command, camera } = options
  if (command === undefined && camera === undefined) return undefined
  if (command === undefined) throw new Error('--camera describes the frames of --sensor-command, which was not given')
  if (camera === undefined) throw new Error('--sensor-command needs --camera, since raw frames do not say their size')
  return { kind: 'command', command, camera: await wholeCamera(camera) }
}

let offered: SensorCommand | undefined

/** Lets the window choose this command as a source. Only a shell's start-up calls it, with its own arguments. */
export async function offerSensorCommand(options: SensorCommandOptions): Promise<void> {
  offered = await readSensorCommand(options)
}

export const offeredSensorCommand = (): SensorCommand | undefined => offered
