import { availableParallelism } from 'node:os'
import { parse } from 'node:path'
import { posturesApi } from '../../shared/api/postures'
import type { job } from '../entries/posture-train'
import { runInWorker } from '../jobs/worker'
import { loadPostureModel, savePostureModel } from '../posture/models'
import { TagStore } from '../posture/tag-store'
import { defineService } from '../service'

export default defineService(posturesApi, ({ project, jobs, emit }) => {
  const store = new TagStore(project, () => emit('tagsChanged', undefined))
  return {
    calls: {
      async tagged() {
        const { postures, problems } = await store.survey()
        return { postures, problems, canUndo: store.canUndo }
      },

      tags: async (session) => ({ frames: (await project.session(session)).frames, tags: await store.read(session) }),

      tag({ session, frames, body, posture }) {
        const chosen = new Set(frames)
        const isOthers = (other?: string) => body !== undefined && other !== undefined && other !== body
        return store.change([session], (tags) => [
          ...tags.filter((tag) => !chosen.has(tag.frame) || isOthers(tag.body)),
          ...(posture ? [...chosen].map((frame) => ({ frame, body, posture })) : []),
        ])
      },

      async rename({ from, to }) {
        const { sessions } = await store.survey()
        await store.change(sessions, (tags) =>
          tags.flatMap((tag) => (tag.posture !== from ? tag : to ? { ...tag, posture: to } : [])),
        )
      },

      undo: () => store.undo(),

      async train(recipe) {
        project.requireWritable()
        const { sessions, problems } = await store.survey()
        if (problems.length) throw new Error(problems[0])
        const inputs = sessions.map((name) => project.sessionPath(name))
        const request = { ...recipe, inputs, holdOut: true, threads: availableParallelism() }
        await jobs.run('postures', 'Learning postures', async (control) => {
          const model = await runInWorker<typeof job>('posture-train', request, control)
          const path = project.newModelPath('postures')
          await savePostureModel(path, model)
          project.changed()
          emit('trained', parse(path).name)
        })
      },

      model: (name) => loadPostureModel(project.modelPath(name)),
    },
    release: (session) => store.release(session),
    close: () => store.release(),
  }
})
