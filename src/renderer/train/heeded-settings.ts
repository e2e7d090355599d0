import { z } from 'zod'
import type { SettingValues } from '../ui/settings-fields'

const those = <Value>(all: Record<string, Value>, isWanted: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(all).filter(([name]) => isWanted(name)))

/** Narrows a form to the settings that will be heeded. The others keep their values, for a scheme that has them. */
export function heededSettings(schema: z.ZodObject, changed: SettingValues, isHeeded: (name: string) => boolean) {
  return {
    schema: z.object(those(schema.shape, isHeeded)),
    settings: those(changed, isHeeded),
    withOthers: (heeded: SettingValues): SettingValues => ({ ...those(changed, (name) => !isHeeded(name)), ...heeded }),
  }
}
