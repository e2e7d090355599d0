import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { atFile } from '../../shared/errors'

export interface Spilled {
  offset: number
  length: number
}

/** Bytes kept on disk rather than in memory. The file has no name once open, so not even a crash leaves it behind. */
export class Spill {
  private readonly path = join(tmpdir(), `limn-undo-${randomUUID()}`)
  private descriptor?: number
  private size = 0

  put(bytes: Uint8Array): Promise<Spilled> {
    return atFile(this.path, () => {
      const offset = this.size
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(this.open(), bytes, done, bytes.length - done, offset + done)
      }
      this.size += bytes.length
      return { offset, length: bytes.length }
    })
  }

  get({ offset, length }: Spilled): Uint8Array {
    const bytes = new Uint8Array(length)
    readSync(this.open(), bytes, 0, length, offset)
    return bytes
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor)
    this.descriptor = undefined
  }

  private open(): number {
    if (this.descriptor === undefined) {
      this.descriptor = openSync(this.path, 'wx+', 0o600)
      unlinkSync(this.path)
    }
    return this.descriptor
  }
}
