// The folder that a command writes its many files into.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { atFile } from '../../shared/errors'
import type { ImageSize } from '../../shared/formats/png'
import { claimEmptyFolder, frameFileName } from './files'
import { encodeGreyPng } from './grey-png'

const UNFINISHED = '.unfinished'

export class OutputFolder {
  private readonly entries = new Set([UNFINISHED])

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
    const [path, unfinished] = [join(this.path, name), join(this.path, UNFINISHED)]
    // For thousands of small files, `writeAtomically` would cost more than encoding them does.
    return atFile(path, () => {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(unfinished, data)
      renameSync(unfinished, path)
    })
  }

  async writeLabels(frame: number, labels: Uint8Array, size: ImageSize): Promise<void> {
    await this.write(frameFileName(frame), await encodeGreyPng(labels, size))
  }
}
