import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { studyApi, studyJob } from '../../shared/api/study'
import { STUDY_TITLES, type Study, type StudyKind } from '../../shared/study/study'
import type { job as spaceJob } from '../entries/learned-space'
import type { job } from '../entries/study'
import type { job as reportJob } from '../entries/study-report'
import { runInWorker } from '../jobs/worker'
import { writeAtomically } from '../project/files'
import { unusedName } from '../project/project-names'
import { defineService } from '../service'

const REPORT_FOLDER = 'studies'

const reportOf = (study: Study) => runInWorker<typeof reportJob>('study-report', study)

export default defineService(studyApi, ({ project, jobs, emit }) => {
  const latest = new Map<StudyKind, { study: Study; keptAt?: string }>()
  const pathsOf = (sessions: string[]) => sessions.map((name) => project.sessionPath(name))

  function show(study: Study, keptAt?: string) {
    latest.set(study.kind, { study, keptAt })
    emit('changed', study.kind)
  }

  /** Minutes of work must outlast the next study, and the window. */
  async function keep(study: Study) {
    const name = unusedName(join(project.path, REPORT_FOLDER), STUDY_TITLES[study.kind], '.html')
    const keptAt = join(REPORT_FOLDER, `${name}.html`)
    await writeAtomically(join(project.path, keptAt), await reportOf(study))
    show(study, keptAt)
  }

  return {
    calls: {
      async start({ kind, sessions, plan }) {
        const request = { kind, paths: pathsOf(sessions), plan, threads: availableParallelism() }
        await jobs.run(studyJob(kind), `The ${STUDY_TITLES[kind].toLowerCase()}`, async (control) => {
          // The last one's results would be taken for this one's.
          if (latest.get(kind)?.keptAt) latest.delete(kind)
          emit('changed', kind)
          let soFar: Study | undefined
          const onPartial = (study: Study) => {
            soFar = study
            show(study)
          }
          try {
            await runInWorker<typeof job>('study', request, { ...control, onPartial })
          } finally {
            if (soFar && !project.readOnly) await keep(soFar)
          }
        })
      },

      latest: (kind) => latest.get(kind),

      report(kind) {
        const study = latest.get(kind)?.study
        if (!study) throw new Error('There is no study to save yet')
        return reportOf(study)
      },

      learnedSpace: ({ model, sessions }) =>
        runInWorker<typeof spaceJob>('learned-space', { model: project.modelPath(model), sessions: pathsOf(sessions) }),
    },
  }
})
