import { FileError } from '../../shared/errors'
import { causeOf } from '../project/files'

export interface Damage {
  file: string
  cause: string
}

/** Gathers the first fault of each file. */
export class Findings {
  private readonly causes = new Map<string, string>()

  get damaged(): Damage[] {
    return [...this.causes].map(([file, cause]) => ({ file, cause }))
  }

  add({ file, cause }: Damage): void {
    if (!this.causes.has(file)) this.causes.set(file, cause)
  }

  /** Undefined if reading fails. */
  async read<Value>(reading: Promise<Value>): Promise<Value | undefined> {
    try {
      return await reading
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      this.add({ file: error.path, cause: causeOf(error) })
    }
  }
}
