// people.json: what helps to find the people of a session, from its sensor and from its user.
import { z } from 'zod'
import { depthRangeSchema, pickSchema, planeSchema } from '../depth/hints'
import { formatJson, parseVersionedJson } from './versioned'

const VERSION = 1

export const peopleSettingsSchema = z.object({
  floor: planeSchema.optional(),
  depthRange: depthRangeSchema.optional(),
  picks: z.array(pickSchema).optional(),
})

export type PeopleSettings = z.infer<typeof peopleSettingsSchema>

export const parsePeopleJson = (bytes: Uint8Array): PeopleSettings =>
  parseVersionedJson(bytes, peopleSettingsSchema, VERSION)

export const formatPeopleJson = (settings: PeopleSettings): string => formatJson({ version: VERSION, ...settings })
