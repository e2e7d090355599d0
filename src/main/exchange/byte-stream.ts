import { Readable } from 'node:stream'
import { cutShort } from '../../shared/formats/binary'

export type Chunks = Readable | Generator<Uint8Array, void>

/** Reads a stream in pieces of the caller's choosing, holding one piece at a time. */
export class ByteStream {
  private readonly chunks: Iterator<Uint8Array> | AsyncIterator<Uint8Array>
  private rest: Uint8Array = new Uint8Array()

  constructor(private readonly source: Chunks) {
    this.chunks = source instanceof Readable ? source[Symbol.asyncIterator]() : source
  }

  /** Fewer than `count` bytes only where the stream ends. */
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

  async take(count: number): Promise<Uint8Array> {
    const bytes = await this.takeUpTo(count)
    if (bytes.length < count) throw cutShort()
    return bytes
  }

  close(): void {
    if (this.source instanceof Readable) this.source.destroy()
    else this.source.return()
  }
}
