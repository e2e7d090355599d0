import { existsSync } from 'node:fs'
import {
  CAMERA_PRESET_IDS,
  type CameraPreset,
  type GivenCamera,
  givenCameraSchema,
} from '../../shared/exchange/conversion'
import { parseFields, parseJson } from '../../shared/formats/versioned'
import { readAs } from '../project/files'

/** "FX" is fx, "units_per_meter" is unitsPerMetre, and RealSense's "ppx" is cx. */
const fieldKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('meter', 'metre')
    .replace(/^pp/, 'c')

const FIELDS = new Map(Object.keys(givenCameraSchema.shape).map((field) => [fieldKey(field), field]))

/** A JSON file with a camera's fields, or a whole session.json. */
export function readCameraFile(path: string): Promise<GivenCamera> {
  return readAs(path, (bytes) => {
    const json = parseJson(bytes) as { camera?: unknown } | null
    const written = Object.entries((typeof json?.camera === 'object' ? json.camera : json) ?? {})
    const fields = written.map(([name, value]) => [FIELDS.get(fieldKey(name)) ?? name, value])
    return parseFields(givenCameraSchema, Object.fromEntries(fields))
  })
}

export async function cameraNamed(presetOrPath: string): Promise<CameraPreset | GivenCamera> {
  const preset = CAMERA_PRESET_IDS.find((id) => id === presetOrPath.toLowerCase())
  if (preset || existsSync(presetOrPath)) return preset ?? readCameraFile(presetOrPath)
  throw new Error(`the camera "${presetOrPath}" is neither a JSON file nor one of ${CAMERA_PRESET_IDS.join(', ')}`)
}
