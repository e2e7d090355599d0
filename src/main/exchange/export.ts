import { posix } from 'node:path'
import { FileError } from '../../shared/errors'
import type { ExportFormat } from '../../shared/exchange/export-formats'
import type { ExportReport } from '../../shared/exchange/reports'
import { formatRows } from '../../shared/formats/table'
import { holdOut } from '../../shared/learn/splits'
import { sum } from '../../shared/numbers'
import { ignoreProgress, type ReportProgress } from '../../shared/progress'
import { personKey } from '../../shared/subject'
import { frameFileName } from '../project/files'
import { OutputFolder } from '../project/output-folder'
import { openSessions, type Session } from '../project/session'
import { companionFiles, FRAME_ENCODERS } from './export-files'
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
  /** Into `train/` and `test/`, with these people in the test set; with none named, those that training holds out. */
  testPeople?: string[]
}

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

function testPeopleOf(sessions: Session[], named: string[]): string[] {
  const unnamed = sessions.find(({ info }) => !info.subject)
  if (unnamed) throw new FileError(unnamed.path, 'a split by person needs to know who was recorded; give it a subject')
  const origins = sessions.map(({ info, path }) => ({ subject: info.subject, session: path }))
  const people = new Set(origins.map(({ subject }) => personKey(subject)))
  const stranger = named.find((name) => !people.has(personKey(name)))
  if (stranger) {
    const known = [...new Set(origins.map(({ subject }) => subject))].join(', ')
    throw new Error(`no frame to export is of "${stranger}"; the people are ${known}`)
  }
  const locked = sessions.flatMap(({ info }) => (info.locked ? [info.subject] : []))
  const tested = [named, locked, holdOut(origins).names].find(({ length }) => length) ?? []
  if (people.size <= new Set(tested.map(personKey)).size)
    throw new Error('a split by person needs people on both sides')
  return [...new Set(tested)]
}

/** Each session's folder within the export. A single session needs none. */
function foldersOf(sessions: Session[], testPeople: string[], isSingle: boolean): string[] {
  const tested = new Set(testPeople.map(personKey))
  const folders = sessions.map(({ name, info }) => {
    if (tested.size) return `${tested.has(personKey(info.subject)) ? 'test' : 'train'}/${name}`
    return isSingle ? '' : name
  })
  const twin = folders.findIndex((folder, place) => folders.indexOf(folder) !== place)
  if (twin >= 0) throw new FileError(sessions[twin].path, 'another session has the same name; export them one by one')
  return folders
}

export async function exportSessions(
  request: ExportRequest,
  report: ReportProgress = ignoreProgress,
): Promise<ExportReport> {
  const { format, out } = request
  const notes: string[] = []
  const opened = await openSessions(request.sessions)
  const source = await labelSourceFor(opened, request, notes)
  const listed = await Promise.all(opened.map(async (session) => ({ session, frames: await source.framesOf(session) })))
  const batches = listed.filter(({ frames }) => frames.length)
  if (!batches.length) throw new FileError(request.sessions[0], 'there are no frames to export')
  const sessions = batches.map(({ session }) => session)
  const testPeople = request.testPeople ? testPeopleOf(sessions, request.testPeople) : []
  const folders = foldersOf(sessions, testPeople, opened.length === 1)
  const total = sum(batches.map(({ frames }) => frames.length))

  let done = 0
  await OutputFolder.fill(out, async (output) => {
    for (const [place, { session, frames }] of batches.entries()) {
      for (const [name, text] of Object.entries(companionFiles(format, session.camera))) {
        await output.write(posix.join(folders[place], name), text)
      }
      for (const number of frames) {
        const { frame, labels } = await source.read(session, number)
        const files = FRAME_ENCODERS[format](frame, labels)
        for (const [extension, bytes] of Object.entries(files)) {
          await output.write(posix.join(folders[place], frameFileName(number, extension)), bytes)
        }
        report({ stage: `Exporting ${session.name}`, done: ++done / total })
      }
    }
    if (opened.length > 1) {
      const rows = batches.map(({ session, frames }, place) => [folders[place], session.info.subject, frames.length])
      await output.write('sessions.csv', formatRows([['folder', 'subject', 'frames'], ...rows]))
    }
  })
  return {
    out,
    frames: total,
    framesLeftOut: sum(opened.map(({ frames }) => frames.length)) - total,
    testPeople,
    notes,
  }
}
