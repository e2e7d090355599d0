// The folder that a command writes its many files into.
import { existsSync } from 'node:fs'
import { rm, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { ImageSize } from '../../shared/formats/png'
import { claimEmptyFolder, frameFileName, writeAtomically } from './files'
import { encodeGreyPng } from './grey-png'

export class OutputFolder {
  private readonly entries = new Set<string>()

  private constructor(private readonly path: string) {}

  /** If `work` fails, what it wrote is removed: half a result could pass for a whole, and would bar the next try. */
  static async fill<Result>(path: string, work: (folder: OutputFolder) => Promise<Result>): Promise<Result> {
    const isNew = !existsSync(path)
    await claimEmptyFolder(path)
    const folder = new OutputFolder(path)
    try {
      return await work(folder)
    } catch (error) {
      for (const entry of folder.entries) await rm(join(path, entry), { recursive: true, force: true })
      if (isNew) await rmdir(path).catch(() => {})
      throw error
    }
  }

  /** `name` may lead through subfolders, with `/`. */
  write(name: string, data: Uint8Array | string): Promise<void> {
    this.entries.add(name.split('/')[0])
    return writeAtomically(join(this.path, name), data, { durable: false })
  }

  async writeLabels(frame: number, labels: Uint8Array, size: ImageSize): Promise<void> {
    await this.write(frameFileName(frame), await encodeGreyPng(labels, size))
  }
}
