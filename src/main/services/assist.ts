import { assistApi, type Queues } from '../../shared/api/assist'
import type { Outcome } from '../../shared/api/label'
import { isLocked } from '../../shared/formats/session-json'
import { legsOf } from '../../shared/labels/legs'
import { Source } from '../../shared/labels/work'
import { sum } from '../../shared/numbers'
import type { job as reviewJob } from '../entries/review'
import type { job as suggestJob } from '../entries/suggest'
import { runInWorker } from '../jobs/worker'
import { count } from '../labels/bulk'
import { LOCKED } from '../labels/store'
import { defineService } from '../service'
import labelService from './label'

/** Nobody reads further down the list than this. */
const REVIEWED_FRAMES = 100

export default defineService(assistApi, ({ project, jobs, use }) => {
  const { store, learner, background, asJob } = use(labelService)
  const queues: Queues = {}

  /** The names of the sessions that open, by their paths. */
  async function soundSessions(): Promise<Map<string, string>> {
    const names = project.sessionNames()
    const opened = await Promise.allSettled(names.map((name) => project.session(name)))
    const sound = names.filter((_, index) => opened[index].status === 'fulfilled')
    return new Map(sound.map((name) => [project.sessionPath(name), name]))
  }

  const named = <Item extends { session: string }>(items: Item[], names: Map<string, string>) =>
    items.map((item) => ({ ...item, session: names.get(item.session) ?? item.session }))

  return {
    calls: {
      queues: () => queues,
      suggest: (count) =>
        jobs.run('suggest', 'Suggesting frames', async (control) => {
          const names = await soundSessions()
          const input = { paths: [...names.keys()], count, model: learner.model }
          queues.suggested = named(await runInWorker<typeof suggestJob>('suggest', input, control), names)
          return queues
        }),
      review: () =>
        jobs.run('review', 'Reviewing labels', async (control) => {
          const names = await soundSessions()
          const ranked = await runInWorker<typeof reviewJob>('review', [...names.keys()], control)
          queues.review = named(ranked.slice(0, REVIEWED_FRAMES), names)
          return queues
        }),
      propagate({ first, last, ...place }) {
        const step = store.begin(`propagating from frame ${place.frame}`, place)
        return asJob(step, 'Propagating', async ({ report, signal }) => {
          const session = await project.session(place.session)
          const at = (frame: number) => ({ session: place.session, frame })
          const labelsOf = async (frame: number) => (await store.read(at(frame))).work.labels
          if (isLocked(session.info, place.frame)) {
            throw new Error(`Frame ${place.frame} is in the test set, so its labels must not reach other frames.`)
          }
          if (!(await labelsOf(place.frame)).some(Boolean)) {
            throw new Error(`Frame ${place.frame} has no labels to propagate.`)
          }
          const accepted = new Set(await session.acceptedFrames())
          const isAnchor = (frame: number) => accepted.has(frame) && !isLocked(session.info, frame)
          const legs = legsOf(session.frames, { start: place.frame, first, last }, isAnchor)
          const total = sum(legs.map(({ frames }) => frames.length))
          const outcome: Outcome = { changed: 0, left: {} }
          let done = 0
          for (const { from, frames, end } of legs) {
            const ends = {
              labels: await labelsOf(from),
              end: end === undefined ? end : { frame: end, labels: await labelsOf(end) },
            }
            await background.calls.startJourney(session.path, { from, frames, ...ends }, learner.model)
            for (let left = frames.length; left > 0; left--) {
              signal.throwIfAborted()
              report({ stage: 'Propagating', done: done++ / total })
              const reached = await background.calls.nextOfJourney()
              if (!reached || reached.afterJump) {
                count(outcome, 'beyond a jump in the recording', left)
                break
              }
              // Following the limbs leans on the model.
              const proposal = { labels: reached.labels, sources: Source.Propagation }
              const locked = isLocked(session.info, reached.frame)
              count(outcome, locked ? LOCKED : await store.propose(step, at(reached.frame), proposal))
            }
          }
          return outcome
        })
      },
    },
  }
})
