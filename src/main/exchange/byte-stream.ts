// Bytes in pieces of the reader's choosing, holding one piece at a time.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { Readable } from 'node:stream'

/** Must copy what it keeps: the bytes last only as long as the call. */
export type Decode<Value> = (bytes: Uint8Array) => Value

export interface ByteSource {
  /** Decodes the next `count` bytes, or fewer where the source ends. */
  take<Value>(count: number, decode: Decode<Value>): Value | Promise<Value>
  close(): void
}

/** New memory for each frame would cost more than decoding it. */
let memory = new Uint8Array()

export class FileBytes implements ByteSource {
  readonly size: number
  private readonly file: number

  constructor(
    path: string,
    private position = 0,
  ) {
    this.file = openSync(path, 'r')
    this.size = fstatSync(this.file).size
  }

  take<Value>(count: number, decode: Decode<Value>): Value {
    const wanted = Math.max(0, Math.min(count, this.size - this.position))
    if (wanted > memory.length) memory = new Uint8Array(wanted)
    const length = readSync(this.file, memory, 0, wanted, this.position)
    this.position += length
    return decode(memory.subarray(0, length))
  }

  close(): void {
    closeSync(this.file)
  }
}

export class ByteStream implements ByteSource {
  private readonly chunks: AsyncIterator<Uint8Array>
  private rest: Uint8Array = new Uint8Array()

  constructor(private readonly source: Readable) {
    this.chunks = source[Symbol.asyncIterator]()
  }

  async takeUpTo(count: number): Promise<Uint8Array> {
    const pieces = [this.rest]
    for (let held = this.rest.length; held < count; ) {
      const { done, value } = await this.chunks.next()
      if (done) break
      pieces.push(value)
      held += value.length
    }
    const bytes = pieces.length > 1 ? Buffer.concat(pieces) : this.rest
    this.rest = bytes.subarray(count)
    return bytes.subarray(0, count)
  }

  take<Value>(count: number, decode: Decode<Value>): Promise<Value> {
    return this.takeUpTo(count).then(decode)
  }

  close(): void {
    this.source.destroy()
  }
}
