import { z } from 'zod'
import { parseVersionedJson } from './versioned'

export const PROJECT_VERSION = 1

const projectSchema = z.looseObject({ version: z.literal(PROJECT_VERSION).default(PROJECT_VERSION) })

export const parseProjectJson = (bytes: Uint8Array) => parseVersionedJson(bytes, projectSchema, PROJECT_VERSION)
