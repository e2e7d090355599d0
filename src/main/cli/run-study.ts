// A study from the command line. It runs on a thread of its own, so that Ctrl+C can stop it and keep what is done.
import { join } from 'node:path'
import { entryName, type Study } from '../../shared/study/study'
import { notesOf, summaryInWords } from '../../shared/study/tables'
import type { job, StudyRequest } from '../entries/study'
import { runInWorker } from '../jobs/worker'
import { OutputFolder } from '../project/output-folder'
import { REPORT_NAME, reportFiles } from '../study/report'
import { printResult, untilInterrupted } from './output'

function tellTrial({ trials, planned }: Study): void {
  const trial = trials[trials.length - 1]
  const clearBar = process.stderr.isTTY ? '\r\x1b[K' : ''
  console.error(`${clearBar}${trials.length}/${planned}  ${entryName(trial)}: ${trial.accuracy.toFixed(1)}%`)
}

/** What stopped a study early is thrown only if no trial had ended. */
async function studyUntilStopped(request: StudyRequest): Promise<{ study: Study; stoppedBy?: unknown }> {
  const soFar: { study?: Study; stoppedBy?: unknown } = {}
  function onPartial(study: Study) {
    soFar.study = study
    tellTrial(study)
  }
  await untilInterrupted((report, signal) =>
    runInWorker<typeof job>('study', request, { report, onPartial, signal }).catch((error) => {
      soFar.stoppedBy = signal.reason ?? error
    }),
  )
  if (!soFar.study) throw soFar.stoppedBy
  return { ...soFar, study: soFar.study }
}

export async function runStudy(request: StudyRequest, options: { out: string; json?: boolean }): Promise<void> {
  const { study, stoppedBy } = await OutputFolder.fill(options.out, async (output) => {
    const result = await studyUntilStopped(request)
    for (const [name, text] of Object.entries(reportFiles(result.study))) await output.write(name, text)
    return result
  })
  const report = join(options.out, REPORT_NAME)
  printResult(options, { report, ...study }, () =>
    [study.protocol, ...notesOf(study), '', ...aligned(summaryInWords(study)), '', `Wrote ${report}.`].join('\n'),
  )
  if (stoppedBy) throw stoppedBy
}

function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[column]))).join('  '),
  )
}
