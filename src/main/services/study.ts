import { availableParallelism } from 'node:os'
import { studyApi, studyJob } from '../../shared/api/study'
import { STUDY_TITLES, type Study, type StudyKind } from '../../shared/study/study'
import type { job as spaceJob } from '../entries/learned-space'
import type { job } from '../entries/study'
import type { job as reportJob } from '../entries/study-report'
import { runInWorker } from '../jobs/worker'
import { defineService } from '../service'

export default defineService(studyApi, ({ project, jobs, emit }) => {
  const studies = new Map<StudyKind, Study>()
  const pathsOf = (sessions: string[]) => sessions.map((name) => project.sessionPath(name))

  function keep(study: Study) {
    studies.set(study.kind, study)
    emit('changed', study.kind)
  }

  return {
    calls: {
      async start({ kind, sessions, plan }) {
        const request = { kind, paths: pathsOf(sessions), plan, threads: availableParallelism() }
        await jobs.run(studyJob(kind), `The ${STUDY_TITLES[kind].toLowerCase()}`, (control) =>
          runInWorker<typeof job>('study', request, { ...control, onPartial: keep }),
        )
      },

      latest: (kind) => studies.get(kind),

      report(kind) {
        const study = studies.get(kind)
        if (!study) throw new Error('There is no study to save yet')
        return runInWorker<typeof reportJob>('study-report', study)
      },

      learnedSpace: ({ model, sessions }) =>
        runInWorker<typeof spaceJob>('learned-space', { model: project.modelPath(model), sessions: pathsOf(sessions) }),
    },
  }
})
