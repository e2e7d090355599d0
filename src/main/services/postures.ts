import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parse } from 'node:path'
import { posturesApi } from '../../shared/api/postures'
import type { PostureTag } from '../../shared/formats/posture-tags'
import { postureKey } from '../../shared/posture/examples'
import type { PostureModel } from '../../shared/posture/model'
import { nearestBody } from '../../shared/posture/pose'
import type { job } from '../entries/posture-train'
import { runInWorker } from '../jobs/worker'
import { loadPostureModel, savePostureModel } from '../posture/models'
import { TagStore } from '../posture/tag-store'
import { defineService } from '../service'

const writtenAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs

export default defineService(posturesApi, ({ project, jobs, emit }) => {
  const store = new TagStore(project, () => emit('tagsChanged', undefined))

  async function save(model: PostureModel, path = project.newModelPath('postures')) {
    await savePostureModel(path, model)
    project.changed()
    return { path, name: parse(path).name, at: writtenAt(path) }
  }

  /** No body, in the tag or the question, means whoever is nearest. */
  async function isAbout(tag: PostureTag, session: string, body?: string): Promise<boolean> {
    if (tag.body === body) return true
    const bodies = await (await project.session(session)).readBodies(tag.frame)
    const nearest = nearestBody(bodies)?.id ?? tag.body
    return (tag.body ?? nearest) === (body ?? nearest)
  }

  return {
    calls: {
      async tagged() {
        const { postures, problems } = await store.survey()
        return { postures, problems, canUndo: store.canUndo }
      },

      async tags({ session, body }) {
        const tags: PostureTag[] = []
        for (const tag of await store.read(session)) if (await isAbout(tag, session, body)) tags.push(tag)
        return { frames: (await project.session(session)).frames, tags }
      },

      tag({ session, frames, body, posture }) {
        const chosen = new Set(frames)
        return store.change([session], async (tags) => {
          const kept: PostureTag[] = []
          for (const tag of tags) if (!(chosen.has(tag.frame) && (await isAbout(tag, session, body)))) kept.push(tag)
          return [...kept, ...(posture ? [...chosen].map((frame) => ({ frame, body, posture })) : [])]
        })
      },

      async rename({ from, to }) {
        const { sessions } = await store.survey()
        await store.change(sessions, (tags) =>
          tags.flatMap((tag) =>
            postureKey(tag.posture) !== postureKey(from) ? tag : to ? { ...tag, posture: to } : [],
          ),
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
          let saving: ReturnType<typeof save> | undefined
          function onPartial(unscored: PostureModel) {
            saving = save(unscored)
            // A failure is reported below.
            saving.then(
              ({ name }) => emit('trained', name),
              () => {},
            )
          }
          const model = await runInWorker<typeof job>('posture-train', request, { ...control, onPartial }).finally(
            () => saving,
          )
          const first = await saving
          // Meanwhile it may have been renamed, and another given its name.
          const isUntouched = first && writtenAt(first.path) === first.at
          emit('scored', (await save(model, isUntouched ? first.path : undefined)).name)
        })
      },

      model: (name) => loadPostureModel(project.modelPath(name)),
    },
    release: (session) => store.release(session),
    close: () => store.release(),
  }
})
