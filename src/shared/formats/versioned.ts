import type { z } from 'zod'
import { messageOf } from '../errors'

/** Checks a value from a file against `schema`, and words the first fault for the file's owner. */
export function parseFields<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'this is missing' : undefined),
  })
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  throw new Error(path.length ? `${path.join('.')}: ${message}` : message)
}

/** Refuses a file of a later Limn, which this one could misread or damage. */
export function refuseNewer(value: unknown, newestVersion: number): void {
  const version = Number((value as { version?: unknown } | null)?.version)
  if (version > newestVersion) {
    throw new Error(`format version ${version} needs a newer Limn; this one reads up to version ${newestVersion}`)
  }
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch (error) {
    throw new Error(`not valid JSON (${messageOf(error)})`)
  }
}

export function parseVersionedJson<Schema extends z.ZodType>(
  bytes: Uint8Array,
  schema: Schema,
  newestVersion: number,
): z.output<Schema> {
  const value = parseJson(bytes)
  refuseNewer(value, newestVersion)
  return parseFields(schema, value)
}

export const formatJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`
