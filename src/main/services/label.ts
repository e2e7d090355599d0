import { labelApi, type Outcome, type Place, type Proposer, type Stretch } from '../../shared/api/label'
import { isLocked } from '../../shared/formats/session-json'
import { isOpen, isPersons, Source, tally } from '../../shared/labels/work'
import type { calls as readerCalls } from '../entries/frame-reader'
import type { JobControl } from '../jobs/jobs'
import { StandingWorker } from '../jobs/standing-worker'
import { asRefusal, changeFrames, Unreadable } from '../labels/bulk'
import { addEffort, readEfforts } from '../labels/efforts'
import type { Step } from '../labels/history'
import { Learner } from '../labels/learner'
import { LabelStore, LOCKED } from '../labels/store'
import {
  peopleSettingsPath,
  readPaintedPeople,
  readPeopleSettings,
  writePaintedPeople,
  writePeopleSettings,
} from '../project/people'
import { describeSession } from '../project/project-people'
import { defineService } from '../service'

/** Counting a long session's accepted frames again takes a while, so a burst of changes is counted once. */
const RECOUNT_DELAY_MS = 700

const MARKING = { empty: 'clearing', proposed: 'reopening', accepted: 'accepting', skipped: 'skipping' }

export default defineService(labelApi, ({ project, jobs, emit }) => {
  // One thread keeps stepping through frames quick, whatever the other is busy with.
  const [reader, background] = [0, 1].map(() => new StandingWorker<typeof readerCalls>('frame-reader'))
  reader.start()
  const recounts = new Map<string, NodeJS.Timeout>()
  const learner = new Learner(project, (learning) => emit('learning', learning))

  const store = new LabelStore(project, {
    changed(place, { state, revision, touchesAccepted }) {
      emit('changed', { ...place, state, revision })
      if (!touchesAccepted) return
      learner.update()
      clearTimeout(recounts.get(place.session))
      recounts.set(
        place.session,
        setTimeout(() => project.labelsChanged(place.session), RECOUNT_DELAY_MS),
      )
    },
    peopleChanged: (session) => emit('peopleChanged', session),
    history: (ends) => emit('history', ends),
  })
  const unwatch = project.onChange(() => {
    store.forgetMissingSessions()
    learner.update()
  })

  const addressOf = ({ session, frame }: Place) => ({ path: project.sessionPath(session), frame })

  /** Opening the session tells any fault. */
  const prepare = (session: string) => reader.calls.prepareSession(project.sessionPath(session)).catch(() => {})

  let running: Step | undefined

  function asJob(step: Step, title: string, work: (control: JobControl) => Promise<Outcome>) {
    return jobs.run('label', title, (control) => {
      running = step
      return work(control)
    })
  }

  /** One undo step over some frames. More than one frame makes it a job, with progress and Cancel. */
  function bulk(name: string, stretch: Stretch, change: (step: Step, place: Place) => Promise<string | undefined>) {
    const { session, frames } = stretch
    const title = `${name} ${frames.length === 1 ? `frame ${frames[0]}` : `${frames.length} frames`}`
    const step = store.begin(title, { session, frame: frames[0] })
    const stage = title[0].toUpperCase() + title.slice(1)
    const run = (control?: JobControl) => changeFrames(stretch, stage, (place) => change(step, place), control)
    return frames.length === 1 ? run() : asJob(step, stage, run)
  }

  async function propose(step: Step, place: Place, by: Proposer) {
    const session = await project.session(place.session)
    const state = session.stateOf(place.frame)
    if (!isOpen(state)) return state
    const [address, { calls }] = [addressOf(place), background]
    const locked = isLocked(session.info, place.frame)
    const make = async () => {
      if (typeof by === 'object') return calls.modelProposal(address, project.modelPath(by.model))
      const blocks = by === 'joints' || locked ? await calls.blocksProposal(address) : undefined
      return blocks ?? (locked ? undefined : calls.bestProposal(address, learner.model))
    }
    const proposal = await make().catch(Unreadable.from)
    return proposal ? store.propose(step, place, proposal) : LOCKED
  }

  /** A swap and a moved joint leave figures behind, and all other work leaves a person's points. */
  async function isUntouched(place: Place) {
    const { work } = await store.read(place).catch(() => ({ work: undefined }))
    return work && !work.figures && !work.sources.some(isPersons)
  }

  async function forget(session: string) {
    await Promise.all([reader, background].map((worker) => worker.calls.forgetSession(project.sessionPath(session))))
  }

  return {
    store,
    learner,
    background,
    asJob,
    /** Keeps a model's labels as the proposal for a frame that is already in its session. */
    saveProposal: (place: Place, labels: Uint8Array) =>
      store.propose(store.begin('saving a prediction', place), place, { labels, sources: Source.Model }),

    calls: {
      prepare,
      timeline(name) {
        prepare(name)
        return store.inTurn(async () => {
          const session = await project.session(name)
          const { frames, info } = session
          return { frames, states: await session.frameStates(), lockedFrames: info.lockedFrames ?? [] }
        })
      },
      async times(name) {
        const session = await project.session(name)
        return Promise.all(session.frames.map((frame) => session.secondsAt(frame)))
      },
      recorded: (place) => reader.calls.readRecorded(addressOf(place)),
      thumbnail: (place) => background.calls.readThumbnail(addressOf(place)),
      saved: (place) => store.read(place),
      edit: ({ edit, ...place }) => store.edit(place, edit),
      async settle({ state, seconds, next, ...place }) {
        const step = store.begin(`${MARKING[state]} frame ${place.frame}`, place)
        const refusal = await store.mark(step, place, state)
        if (refusal === 'unlabelled') throw new Error(`Frame ${place.frame} has no labels to accept.`)
        // A next frame that cannot be read says so itself.
        if (next && (await isUntouched(next))) await propose(step, next, 'best').catch(asRefusal)
        if (refusal || state !== 'accepted') return
        const { corrected } = tally((await store.read(place)).work)
        emit('efforts', await store.inTurn(() => addEffort(project.path, { ...place, seconds, corrected })))
      },
      mark: ({ state, ...stretch }) =>
        bulk(MARKING[state], stretch, (step, place) =>
          store.mark(step, place, state, { openOnly: stretch.frames.length > 1 && !isOpen(state) }),
        ),
      prefill: ({ by, ...stretch }) => bulk('prefilling', stretch, (step, place) => propose(step, place, by)),
      lock: ({ session, frames, locked }) =>
        store.inTurn(async () => {
          const all = new Set((await project.session(session)).info.lockedFrames)
          for (const frame of frames) all[locked ? 'add' : 'delete'](frame)
          await describeSession(project, session, {
            lockedFrames: all.size ? [...all].sort((a, b) => a - b) : undefined,
          })
          await forget(session)
        }),
      history: () => store.inTurn(() => store.ends),
      async undo() {
        if (running && running.summary === store.ends.undo) await jobs.cancel('label')
        return store.travel('undo', jobs)
      },
      redo: () => store.travel('redo', jobs),
      predict: async ({ model, ...place }) =>
        (await reader.calls.modelProposal(addressOf(place), project.modelPath(model))).labels,
      learning: () => learner.start(),
      confidence: async (place) =>
        isLocked((await project.session(place.session)).info, place.frame)
          ? undefined
          : (await background.calls.bestProposal(addressOf(place), learner.model)).confidence,
      efforts: () => readEfforts(project.path),
      peopleSettings: (session) => store.inTurn(() => readPeopleSettings({ path: project.sessionPath(session) })),
      setPeopleSettings: ({ settings, ...place }) =>
        store.correctPeople(place, peopleSettingsPath, (session) => writePeopleSettings(session, settings)),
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
      await forget(session)
    },
    async close() {
      unwatch()
      await store.close()
      for (const timer of recounts.values()) clearTimeout(timer)
      await Promise.all([reader.stop(), background.stop(), learner.stop()])
    },
  }
})
