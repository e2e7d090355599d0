// The folder that a command writes its many files into.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { atFile } from '../../shared/errors'
import type { ImageSize } from '../../shared/formats/png'
import { frameFileName } from './files'
import { buildFolder } from './new-folder'
import { encodeGreyPng } from './png-encoder'

/** It is hidden until it is whole, so its files are written plainly: atomic writes would cost more than encoding. */
export class OutputFolder {
  private readonly folders = new Set(['.'])

  private constructor(
    private readonly path: string,
    private readonly hidden: string,
  ) {}

  /** If `work` fails, nothing is left: half a result could pass for a whole, and would bar the next try. */
  static fill<Result>(path: string, work: (folder: OutputFolder) => Promise<Result>): Promise<Result> {
    return buildFolder(path, (hidden) => work(new OutputFolder(path, hidden)))
  }

  /** `name` may lead through subfolders. Writing to it again adds to its end. */
  write(name: string, data: Uint8Array | string): Promise<void> {
    return atFile(join(this.path, name), () => {
      const folder = dirname(name)
      if (!this.folders.has(folder)) mkdirSync(join(this.hidden, folder), { recursive: true })
      this.folders.add(folder)
      writeFileSync(join(this.hidden, name), data, { flag: 'a' })
    })
  }

  async writeLabels(frame: number, labels: Uint8Array, size: ImageSize): Promise<void> {
    await this.write(frameFileName(frame), await encodeGreyPng(labels, size))
  }
}
