import { join } from 'node:path'
import { type ImportRequest, importSession } from '../../src/main/exchange/import'
import { Session } from '../../src/main/project/session'
import { scratchFolder } from './folders'
import { writeFiles } from './foreign-files'

/** Imports into a new folder, and opens the result at its first frame. */
export async function importPaths(inputs: string[], options: Partial<ImportRequest> = {}) {
  const report = await importSession({ inputs, out: join(scratchFolder(), 'séance 1'), ...options })
  const session = await Session.open(report.session)
  const frame = await session.readFrame(session.frames[0])
  return { report, session, frame, depthMm: [...frame.depthMm] }
}

export const folderOf = (files: Record<string, Uint8Array | string>): string =>
  writeFiles(join(scratchFolder(), 'prise de vue à 2 m'), files)

export const importFiles = (files: Record<string, Uint8Array | string>, options?: Partial<ImportRequest>) =>
  importPaths([folderOf(files)], options)
