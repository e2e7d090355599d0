import { basename } from 'node:path'
import { exchangeApi } from '../../shared/api/exchange'
import type { job as exportJob } from '../entries/export'
import type { job as importJob } from '../entries/import'
import type { job as previewJob } from '../entries/import-preview'
import { readCameraFile } from '../exchange/camera-file'
import { sortPaths } from '../exchange/sort-paths'
import { runInWorker } from '../jobs/worker'
import { buildFolder } from '../project/new-folder'
import { defineService } from '../service'
import projectService from './project'

// A cancelled worker is stopped where it stands, so each writes within a folder that this thread can discard.
export default defineService(exchangeApi, ({ project, jobs, use }) => {
  let previewing = new AbortController()
  return {
    calls: {
      sort: sortPaths,
      readCamera: readCameraFile,
      preview(source) {
        previewing.abort()
        previewing = new AbortController()
        return runInWorker<typeof previewJob>('import-preview', source, { signal: previewing.signal })
      },
      async import({ source, name: wanted, subject }) {
        const session = project.newSessionPath(wanted)
        const report = await jobs.run('import', 'Importing', (control) =>
          buildFolder(session, (out) => runInWorker<typeof importJob>('import', { ...source, out, subject }, control)),
        )
        const name = basename(session)
        // This also locks the session if its person is in the test set.
        await use(projectService).calls.setSubject({ session: name, subject })
        return { ...report, session, name }
      },
      async export({ sessions, model, ...rest }) {
        const paths = sessions.map((name) => project.sessionPath(name))
        const request = { ...rest, sessions: paths, model: model && project.modelPath(model) }
        const report = await jobs.run('export', 'Exporting', (control) =>
          buildFolder(request.out, (out) => runInWorker<typeof exportJob>('export', { ...request, out }, control)),
        )
        return { ...report, out: request.out }
      },
    },
    close: () => previewing.abort(),
  }
})
