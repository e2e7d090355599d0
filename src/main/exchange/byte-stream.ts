// Bytes in pieces of the reader's choosing, holding one piece at a time.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { Readable } from 'node:stream'

export interface ByteSource {
  /** Fewer than `count` bytes only where the source ends. */
  takeUpTo(count: number): Uint8Array | Promise<Uint8Array>
  close(): void
}

export function fileBytes(path: string, position = 0): ByteSource {
  const file = openSync(path, 'r')
  const { size } = fstatSync(file)
  return {
    takeUpTo(count) {
      const piece = Buffer.allocUnsafe(Math.max(0, Math.min(count, size - position)))
      const length = readSync(file, piece, 0, piece.length, position)
      position += length
      return piece.subarray(0, length)
    },
    close: () => closeSync(file),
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

  close(): void {
    this.source.destroy()
  }
}
