import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parse } from 'node:path'
import { type TrainedModel, trainApi } from '../../shared/api/train'
import { messageOf } from '../../shared/errors'
import { modelKindOf } from '../../shared/formats/model-file'
import type { job } from '../entries/train'
import { runInWorker } from '../jobs/worker'
import { readAs } from '../project/files'
import { listLabelledFrames } from '../segment/labelled-frames'
import { loadSegmentationModel, saveSegmentationModel } from '../segment/models'
import { defineService } from '../service'

export default defineService(trainApi, ({ project, jobs, emit }) => {
  const savedElsewhere: TrainedModel[] = []
  const writtenAt = (name: string) => statSync(project.modelPath(name), { throwIfNoEntry: false })?.mtimeMs ?? 0

  return {
    calls: {
      async countFrames(names) {
        const frames = await listLabelledFrames(await Promise.all(names.map((name) => project.session(name))))
        const counts = { accepted: 0, proposed: 0, locked: 0 }
        for (const { locked, state } of frames) counts[locked ? 'locked' : state]++
        return counts
      },

      async start({ sessions, saveAt, ...choices }) {
        if (!saveAt) project.requireWritable()
        const paths = sessions.map((name) => project.sessionPath(name))
        const request = { ...choices, sessions: paths, holdOut: true, threads: availableParallelism() }
        await jobs.run('train', 'Training', async (control) => {
          const { model } = await runInWorker<typeof job>('train', request, control)
          const path = saveAt ?? project.newModelPath(choices.scheme)
          await saveSegmentationModel(path, model)
          const { name } = parse(path)
          if (saveAt) savedElsewhere.unshift({ name, record: model.record, savedAt: saveAt })
          project.changed()
          emit('trained', name)
        })
      },

      async models() {
        const models = [...savedElsewhere]
        const problems = []
        for (const name of project.modelNames().sort((a, b) => writtenAt(b) - writtenAt(a))) {
          const path = project.modelPath(name)
          try {
            if ((await readAs(path, modelKindOf)) === 'posture') continue
            models.push({ name, record: (await loadSegmentationModel(path)).record })
          } catch (error) {
            problems.push({ name, problem: messageOf(error) })
          }
        }
        return { models, problems }
      },
    },
  }
})
