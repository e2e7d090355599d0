import { posix } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { FileError } from '../../shared/errors'
import type { ExportFormat } from '../../shared/exchange/export-formats'
import type { ExportReport } from '../../shared/exchange/reports'
import { formatRows } from '../../shared/formats/table'
import { sum } from '../../shared/numbers'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { frameFileName } from '../project/files'
import { OutputFolder } from '../project/output-folder'
import { openSessions, type Session } from '../project/session'
import { testSetOf } from '../project/test-set'
import { companionFiles, FRAME_ENCODERS } from './export-files'
import { type Batch, type IsLocked, refuseSharedFolders, splitBatches, testPeopleOf } from './export-folders'
import { ACCEPTED, type LabelSource, predictedBy, UNLABELLED } from './label-source'

export interface ExportRequest {
  /** Sessions and whole projects. */
  sessions: string[]
  format: ExportFormat
  out: string
  /** Every frame with a model's labels, in place of the accepted ones. */
  predict?: boolean
  /** The model's path, which implies `predict`. */
  model?: string
  /** Into `train/` and `test/`, testing on these people and on those who are locked. */
  testPeople?: string[]
}

const framesIn = (lists: { frames: number[] }[]): number => sum(lists.map(({ frames }) => frames.length))

async function labelSourceFor(sessions: Session[], request: ExportRequest, notes: string[]): Promise<LabelSource> {
  if (request.predict || request.model) return predictedBy(request.model)
  for (const session of sessions) if ((await ACCEPTED.framesOf(session)).length) return ACCEPTED
  if (request.format === 'png') {
    throw new FileError(
      request.sessions[0],
      "no frame has accepted labels; accept some, or export a model's predictions",
    )
  }
  notes.push('No frame has accepted labels, so every frame was exported with none.')
  return UNLABELLED
}

async function writeBatches(
  batches: Batch[],
  source: LabelSource,
  format: ExportFormat,
  output: OutputFolder,
  report: ReportProgress,
): Promise<void> {
  const total = framesIn(batches)
  let done = 0
  for (const { session, frames, folder } of batches) {
    const write = (name: string, data: Uint8Array | string) => output.write(posix.join(folder, name), data)
    for (const [name, text] of Object.entries(companionFiles(format, session.camera))) await write(name, text)
    for (const number of frames) {
      const { frame, labels } = await source.read(session, number)
      for (const [extension, bytes] of Object.entries(FRAME_ENCODERS[format](frame, labels))) {
        await write(frameFileName(number, extension), bytes)
      }
      // Nothing above lets the event loop turn, and Ctrl+C is heard only when it does.
      await setImmediate()
      report({ stage: `Exporting ${session.name}`, done: ++done / total })
    }
  }
  if (!batches[0].folder) return
  const rows = batches.map(({ folder, session, frames }) => [folder, session.info.subject, frames.length])
  await output.write('sessions.csv', formatRows([['folder', 'subject', 'frames'], ...rows]))
}

function lockedNotes(batches: Batch[], isLocked: IsLocked, isSplit: boolean): string[] {
  const mixed = batches.filter(({ folder }) => !isSplit || folder.startsWith('locked/'))
  const count = sum(mixed.map(({ session, frames }) => frames.filter((frame) => isLocked(session, frame)).length))
  if (!count || count === framesIn(batches)) return []
  const where = isSplit ? 'in locked/, as their people are in train/' : 'among the rest; a split keeps them apart'
  return [`Frames that are locked as a test set: ${count}. They are ${where}.`]
}

export async function exportSessions(
  request: ExportRequest,
  report: ReportProgress = ignoreProgress,
): Promise<ExportReport> {
  const { format, out, testPeople: named } = request
  const notes: string[] = []
  const opened = await openSessions(request.sessions)
  const source = await labelSourceFor(opened, request, notes)
  const listed = await Promise.all(
    opened.map(async (session) => ({
      session,
      frames: await source.framesOf(session),
      folder: opened.length > 1 ? session.name : '',
    })),
  )
  const unsplit = listed.filter(({ frames }) => frames.length)
  if (!unsplit.length) throw new FileError(request.sessions[0], 'there are no frames to export')

  const isLocked = testSetOf(opened)
  const testPeople = named ? testPeopleOf(unsplit, named, opened) : []
  const batches = named ? splitBatches(unsplit, testPeople, isLocked) : unsplit
  refuseSharedFolders(batches)
  notes.push(...lockedNotes(batches, isLocked, !!named))

  await OutputFolder.fill(out, (output) => writeBatches(batches, source, format, output, report))
  const frames = framesIn(batches)
  return { out, frames, framesLeftOut: framesIn(opened) - frames, testPeople, notes }
}
