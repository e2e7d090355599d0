// What carries the API in either shell: MessagePack bytes, with remote calls on top.
import { decode, ExtensionCodec, encode } from '@msgpack/msgpack'
import { createBirpc } from 'birpc'

export interface Channel {
  send(message: Uint8Array): void
  receive(listener: (message: Uint8Array) => void): void
}

export const MAX_CALL_BYTES = 32 * 2 ** 20

/** The WebSocket close code that tells a window that a newer one has its workstation. */
export const REPLACED_CODE = 4000

export interface WorkstationSide {
  call(request: { area: string; name: string; input?: unknown }): Promise<unknown>
}

export interface WindowSide {
  event(notice: { area: string; name: string; payload?: unknown }): void
}

const extensionCodec = new ExtensionCodec()
const pack = (value: unknown) => encode(value, { extensionCodec, ignoreUndefined: true })
const unpack = <Value>(bytes: Uint8Array) => decode(bytes, { extensionCodec }) as Value

let typeCount = 0
function carry<Value>(
  kind: abstract new (...args: never[]) => Value,
  toBytes: (value: Value) => Uint8Array,
  fromBytes: (bytes: Uint8Array) => unknown,
): void {
  const encode = (value: unknown) => (value instanceof kind ? toBytes(value) : null)
  extensionCodec.register({ type: typeCount++, encode, decode: fromBytes })
}

for (const kind of [
  Uint8Array,
  Uint8ClampedArray,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
]) {
  carry<ArrayBufferView>(
    kind,
    (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    (bytes) => new kind(new Uint8Array(bytes).buffer),
  )
}
carry(
  Map,
  (map) => pack([...map]),
  (bytes) => new Map(unpack<[unknown, unknown][]>(bytes)),
)
carry(
  Set,
  (set) => pack([...set]),
  (bytes) => new Set(unpack<unknown[]>(bytes)),
)
carry(
  Error,
  ({ name, message }) => pack({ name, message }),
  (bytes) => Object.assign(new Error(), unpack(bytes)),
)

/** Offers `local` to the other end of the channel. `onMalformed` hears of bytes that are no message. */
export function link<Remote extends object, Local extends object>(
  channel: Channel,
  local: Local,
  onMalformed: (error: Error) => void,
) {
  return createBirpc<Remote, Local>(local, {
    post: (message) => channel.send(message),
    on: (listener) => channel.receive((message) => Promise.resolve(listener(message)).catch(onMalformed)),
    serialize: pack,
    deserialize: unpack,
    resolver: (name, found) => (Object.hasOwn(local, name) ? found : undefined),
    timeout: -1,
    onGeneralError: (error) => onMalformed(error),
  })
}
