import { existsSync } from 'node:fs'
import {
  CAMERA_PRESET_IDS,
  type CameraPreset,
  type GivenCamera,
  givenCameraSchema,
} from '../../shared/exchange/conversion'
import { parseFields, parseJson } from '../../shared/formats/versioned'
import { readAs } from '../project/files'

/** A JSON file with a camera's fields, or a whole session.json. */
export function readCameraFile(path: string): Promise<GivenCamera> {
  return readAs(path, (bytes) => {
    const json = parseJson(bytes) as { camera?: unknown } | null
    return parseFields(givenCameraSchema, json?.camera ?? json)
  })
}

export async function cameraNamed(presetOrPath: string): Promise<CameraPreset | GivenCamera> {
  const preset = CAMERA_PRESET_IDS.find((id) => id === presetOrPath.toLowerCase())
  if (preset || existsSync(presetOrPath)) return preset ?? readCameraFile(presetOrPath)
  throw new Error(`the camera "${presetOrPath}" is neither a JSON file nor one of ${CAMERA_PRESET_IDS.join(', ')}`)
}
