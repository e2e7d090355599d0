// A .limn file: a MessagePack map {format: "limn", kind, version, model}, with typed arrays as extension values.
import { decode, ExtensionCodec, encode } from '@msgpack/msgpack'
import { z } from 'zod'
import { parseFields, refuseNewer } from './versioned'

export const MODEL_EXTENSION = '.limn'

export interface ModelFormat<Model> {
  kind: 'segmentation' | 'posture'
  version: number
  schema: z.ZodType<Model>
}

/** A kind's place in this list is its extension type in the file. All are little-endian. */
const ARRAY_KINDS = [Float32Array, Int32Array, Int16Array, Float64Array]

const extensionCodec = new ExtensionCodec()
ARRAY_KINDS.forEach((kind, type) => {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof kind ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    decode: (bytes) => new kind(new Uint8Array(bytes).buffer),
  })
})

const envelopeSchema = z.object({ format: z.literal('limn'), kind: z.string(), version: z.int(), model: z.unknown() })

function decodeEnvelope(bytes: Uint8Array): z.infer<typeof envelopeSchema> {
  try {
    return envelopeSchema.parse(decode(bytes, { extensionCodec }))
  } catch {
    throw new Error('not a Limn model, or one that is cut short')
  }
}

export const modelKindOf = (bytes: Uint8Array): string => decodeEnvelope(bytes).kind

export function encodeModel<Model>({ kind, version }: ModelFormat<Model>, model: Model): Uint8Array {
  return encode({ format: 'limn', kind, version, model }, { extensionCodec, ignoreUndefined: true })
}

export function decodeModel<Model>({ kind, version, schema }: ModelFormat<Model>, bytes: Uint8Array): Model {
  const envelope = decodeEnvelope(bytes)
  if (envelope.kind !== kind) throw new Error(`a ${envelope.kind} model, where a ${kind} model is needed`)
  refuseNewer(envelope, version)
  return parseFields(schema, envelope.model)
}
