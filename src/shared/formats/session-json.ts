import { z } from 'zod'
import { type Camera, cameraSchema } from '../depth/camera'
import { formatJson, parseVersionedJson } from './versioned'

const SESSION_VERSION = 1

/** Loose, so that fields which other tools added survive a rewrite. */
const sessionSchema = z.looseObject({
  version: z.literal(SESSION_VERSION),
  subject: z.union([z.string(), z.number().transform(String)]).default(''),
  camera: cameraSchema.loose(),
  /** The whole session is a test set: never trained on, and never given a model's proposals. */
  locked: z.boolean().optional(),
  /** Single frames that are locked in the same way. */
  lockedFrames: z.array(z.int().min(0)).optional(),
})

export type SessionInfo = z.infer<typeof sessionSchema>

export const parseSessionJson = (bytes: Uint8Array): SessionInfo =>
  parseVersionedJson(bytes, sessionSchema, SESSION_VERSION)

export const formatSessionJson = (info: { subject: string; camera: Camera }): string =>
  formatJson({ version: SESSION_VERSION, ...info })

export const isLocked = (info: SessionInfo, frame: number): boolean =>
  Boolean(info.locked || info.lockedFrames?.includes(frame))
