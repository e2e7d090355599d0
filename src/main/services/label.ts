import { join } from 'node:path'
import { labelApi, type Place, type Stretch } from '../../shared/api/label'
import { Source, tally } from '../../shared/labels/work'
import type { calls as readerCalls } from '../entries/frame-reader'
import type { JobControl } from '../jobs/jobs'
import { StandingWorker } from '../jobs/standing-worker'
import { overFrames, Unreadable } from '../labels/bulk'
import { addEffort, readEfforts } from '../labels/efforts'
import type { Step } from '../labels/history'
import { lockFrames } from '../labels/locks'
import { LabelStore } from '../labels/store'
import { readPaintedPeople, readPeopleSettings, writePaintedPeople, writePeopleSettings } from '../project/people'
import { defineService } from '../service'

/** Counting a long session's accepted frames again takes a while, so a burst of changes is counted once. */
const RECOUNT_DELAY_MS = 700

const MARKING = { empty: 'clearing', proposed: 'reopening', accepted: 'accepting', skipped: 'skipping' }

export default defineService(labelApi, ({ project, jobs, emit }) => {
  // One thread keeps stepping through frames quick, whatever the other is busy with.
  const [reader, background] = [0, 1].map(() => new StandingWorker<typeof readerCalls>('frame-reader'))
  const recounts = new Map<string, NodeJS.Timeout>()
  const acceptedWatchers = new Set<(place: Place) => void>()

  const store = new LabelStore(project, {
    changed(place, { state, revision, touchesAccepted }) {
      emit('changed', { ...place, state, revision })
      if (!touchesAccepted) return
      for (const watcher of acceptedWatchers) watcher(place)
      clearTimeout(recounts.get(place.session))
      recounts.set(
        place.session,
        setTimeout(() => project.changed(place.session), RECOUNT_DELAY_MS),
      )
    },
    peopleChanged: (session) => emit('peopleChanged', session),
    history: (ends) => emit('history', ends),
  })
  const unwatch = project.onChange(() => store.forgetMissingSessions())

  const addressOf = ({ session, frame }: Place) => ({ path: project.sessionPath(session), frame })

  /** One undo step over some frames. More than one frame makes it a job, with progress and Cancel. */
  function bulk(name: string, stretch: Stretch, change: (step: Step, place: Place) => Promise<string | undefined>) {
    const { session, frames } = stretch
    const title = `${name} ${frames.length === 1 ? `frame ${frames[0]}` : `${frames.length} frames`}`
    const step = store.begin(title, { session, frame: frames[0] })
    const stage = title[0].toUpperCase() + title.slice(1)
    const run = (control?: JobControl) => overFrames(stretch, stage, (place) => change(step, place), control)
    return frames.length === 1 ? run() : jobs.run('label', stage, run)
  }

  async function prefill(step: Step, place: Place, worker: typeof reader, model?: string) {
    const session = await project.session(place.session)
    const state = session.stateOf(place.frame)
    if (state === 'accepted' || state === 'skipped') return state
    const proposal = await worker.calls
      .prefillProposal(addressOf(place), model && project.modelPath(model))
      .catch(Unreadable.from)
    return store.propose(step, place, proposal)
  }

  return {
    store,
    bulk,
    addressOf,
    /** Hears of every frame whose accepted labels have come, gone or changed. */
    watchAccepted: (watcher: (place: Place) => void) => acceptedWatchers.add(watcher),
    /** Keeps a model's labels as the proposal for a frame that is already in its session. */
    saveProposal: (place: Place, labels: Uint8Array) =>
      store.propose(store.begin('saving a prediction', place), place, { labels, sources: Source.Model }),

    calls: {
      timeline: (name) =>
        store.inTurn(async () => {
          const session = await project.session(name)
          const { frames, info } = session
          return { frames, states: await session.frameStates(), lockedFrames: info.lockedFrames ?? [] }
        }),
      recorded: (place) => reader.calls.readRecorded(addressOf(place)),
      thumbnail: (place) => background.calls.readThumbnail(addressOf(place)),
      saved: (place) => store.read(place),
      edit: ({ edit, ...place }) => store.edit(place, edit),
      async settle({ state, seconds, next, ...place }) {
        const step = store.begin(`${MARKING[state]} frame ${place.frame}`, place)
        const refusal = await store.mark(step, place, state)
        if (refusal === 'unlabelled') throw new Error(`Frame ${place.frame} has no labels to accept.`)
        if (!refusal && state === 'accepted') {
          const { corrected } = tally((await store.read(place)).work)
          emit('efforts', await store.inTurn(() => addEffort(project.path, { ...place, seconds, corrected })))
        }
        if (next && (await project.session(next.session)).stateOf(next.frame) === 'empty') {
          await prefill(step, next, reader)
        }
      },
      mark: ({ state, ...stretch }) => bulk(MARKING[state], stretch, (step, place) => store.mark(step, place, state)),
      prefill: ({ model, ...stretch }) =>
        bulk('prefilling', stretch, (step, place) => prefill(step, place, background, model)),
      lock: ({ session, frames, locked }) =>
        store.inTurn(async () => {
          project.requireWritable()
          await lockFrames(project.sessionPath(session), frames, locked)
          project.changed(session)
        }),
      history: () => store.inTurn(() => store.ends),
      undo: () => store.undo(),
      redo: () => store.redo(),
      predict: ({ model, ...place }) => reader.calls.predictLabels(addressOf(place), project.modelPath(model)),
      efforts: () => readEfforts(project.path),
      peopleSettings: (session) => store.inTurn(() => readPeopleSettings({ path: project.sessionPath(session) })),
      setPeopleSettings: ({ settings, ...place }) =>
        store.correctPeople(
          place,
          ({ path }) => join(path, 'people.json'),
          (session) => writePeopleSettings(session, settings),
        ),
      paintPeople: ({ pixels, value, ...place }) =>
        store.correctPeople(
          place,
          (session) => session.framePath('people', place.frame),
          async (session) => {
            const { width, height } = session.camera
            const painted = (await readPaintedPeople(session, place.frame)) ?? new Uint8Array(width * height)
            for (const pixel of pixels) painted[pixel] = value
            await writePaintedPeople(session, place.frame, painted)
          },
        ),
    },

    async release(session: string) {
      clearTimeout(recounts.get(session))
      await store.inTurn(() => {})
      await Promise.all([reader, background].map((worker) => worker.calls.forgetSession(project.sessionPath(session))))
    },
    async close() {
      unwatch()
      await store.close()
      for (const timer of recounts.values()) clearTimeout(timer)
      await Promise.all([reader.stop(), background.stop()])
    },
  }
})
