import fc from 'fast-check'
import { expect, test } from 'vitest'
import { link } from '../../../src/shared/api/channel'

function linkTo(functions) {
  const listeners = []
  const end = (own: number) => ({
    // As in Node's sockets, a message lies at any offset of a larger buffer.
    send: (bytes) => listeners[1 - own](Buffer.concat([Buffer.alloc(1), bytes]).subarray(1)),
    receive: (listener) => {
      listeners[own] = listener
    },
  })
  link(end(0), functions, () => {})
  return link(end(1), {}, () => {})
}

test('typed arrays, maps and sets cross intact', async () => {
  const { echo } = linkTo({ echo: (value) => value })
  const arrays = fc.oneof(fc.uint8Array(), fc.uint16Array(), fc.int32Array(), fc.float32Array(), fc.float64Array())
  await fc.assert(
    fc.asyncProperty(arrays, fc.string(), async (array, text) => {
      const value = { text, view: array.subarray(1), map: new Map([[1, array]]), set: new Set([text]), nan: Number.NaN }
      expect(await echo(value)).toStrictEqual(value)
    }),
  )
})

test('an error keeps its name and message', async () => {
  const { fail } = linkTo({ fail: () => Promise.reject(new RangeError('too far')) })
  await expect(fail()).rejects.toMatchObject({ name: 'RangeError', message: 'too far' })
})
