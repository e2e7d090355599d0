// A study from the command line. It runs on a thread of its own, so that Ctrl+C can stop it and keep what is done.
import { join } from 'node:path'
import { entryName, type Study } from '../../shared/study/study'
import { notesOf, summaryInWords } from '../../shared/study/tables'
import type { job, StudyRequest } from '../entries/study'
import { runInWorker } from '../jobs/worker'
import { claimEmptyFolder, writeAtomically } from '../project/files'
import { REPORT_NAME, reportFiles } from '../study/report'
import { printResult, untilInterrupted } from './output'

export async function runStudy(request: StudyRequest, options: { out: string; json?: boolean }): Promise<void> {
  await claimEmptyFolder(options.out)
  let study: Study | undefined
  function onPartial(soFar: Study) {
    study = soFar
    const trial = soFar.trials[soFar.trials.length - 1]
    const clearBar = process.stderr.isTTY ? '\r\x1b[K' : ''
    console.error(
      `${clearBar}${soFar.trials.length}/${soFar.planned}  ${entryName(trial)}: ${trial.accuracy.toFixed(1)}%`,
    )
  }

  try {
    await untilInterrupted((report, signal) => runInWorker<typeof job>('study', request, { report, onPartial, signal }))
  } finally {
    if (study) await writeStudy(study, options)
  }
}

async function writeStudy(study: Study, options: { out: string; json?: boolean }): Promise<void> {
  for (const [name, text] of Object.entries(reportFiles(study)))
    await writeAtomically(join(options.out, name), text, { durable: false })
  const report = join(options.out, REPORT_NAME)
  printResult(options, { report, ...study }, () =>
    [study.protocol, ...notesOf(study), '', ...aligned(summaryInWords(study)), '', `Wrote ${report}.`].join('\n'),
  )
}

function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[column]))).join('  '),
  )
}
