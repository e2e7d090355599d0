import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { FileError } from '../../shared/errors'
import type { ExportFormat } from '../../shared/exchange/export-formats'
import type { ExportReport } from '../../shared/exchange/reports'
import { formatRows } from '../../shared/formats/table'
import { sum } from '../../shared/numbers'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { overFrames } from '../jobs/over-frames'
import { frameFileName } from '../project/files'
import { OutputFolder } from '../project/output-folder'
import { openSessions, type Session } from '../project/session'
import { testSetOf } from '../project/test-set'
import { loadSegmentationModel } from '../segment/models'
import { companionFiles, exportTrade, type LabelSource } from './export-files'
import { type Batch, type IsLocked, refuseSharedFolders, splitBatches, testPeopleOf } from './export-folders'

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
  threads?: number
}

const framesIn = (lists: { frames: number[] }[]): number => sum(lists.map(({ frames }) => frames.length))

async function acceptedIn(session: Session): Promise<number[]> {
  const accepted = new Set(await session.acceptedFrames())
  return session.frames.filter((frame) => accepted.has(frame))
}

async function labelSourceFor(sessions: Session[], request: ExportRequest, notes: string[]): Promise<LabelSource> {
  if (request.predict || request.model) return loadSegmentationModel(request.model)
  for (const session of sessions) if ((await acceptedIn(session)).length) return 'accepted'
  if (request.format === 'png') {
    const cause = "no frame has accepted labels; accept some, or export a model's predictions"
    throw new FileError(request.sessions[0], cause)
  }
  notes.push('No frame has accepted labels, so every frame was exported with none.')
  return 'none'
}

async function writeBatches(
  batches: Batch[],
  source: LabelSource,
  { format, threads = availableParallelism() }: ExportRequest,
  output: OutputFolder,
  report: ReportProgress,
): Promise<void> {
  for (const { session, folder } of batches) {
    for (const [name, text] of Object.entries(companionFiles(format, session.camera))) {
      await output.write(join(folder, name), text)
    }
  }
  if (batches[0].folder) {
    const rows = batches.map(({ folder, session, frames }) => [folder, session.info.subject, frames.length])
    await output.write('sessions.csv', formatRows([['folder', 'subject', 'frames'], ...rows]))
  }
  const places = batches.flatMap(({ session, frames, folder }) => frames.map((frame) => ({ session, frame, folder })))
  // Points and masks are quicker to encode than to pass between threads.
  const isSlow = typeof source !== 'string' || format === 'overlay'
  const pace = { stage: 'Exporting frames', report, threads: isSlow ? threads : 1 }
  for await (const [{ frame, folder }, files] of overFrames(exportTrade, { format, source }, places, pace)) {
    for (const [extension, bytes] of Object.entries(files)) {
      await output.write(join(folder, frameFileName(frame, extension)), bytes)
    }
    // Nothing else here need let the event loop turn, and Ctrl+C is heard only when it does.
    await setImmediate()
  }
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
  const { out, testPeople: named } = request
  const notes: string[] = []
  const opened = await openSessions(request.sessions)
  const source = await labelSourceFor(opened, request, notes)
  const listed = await Promise.all(
    opened.map(async (session) => ({
      session,
      frames: source === 'accepted' ? await acceptedIn(session) : session.frames,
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

  await OutputFolder.fill(out, (output) => writeBatches(batches, source, request, output, report))
  const frames = framesIn(batches)
  return { out, frames, framesLeftOut: framesIn(opened) - frames, testPeople, notes }
}
