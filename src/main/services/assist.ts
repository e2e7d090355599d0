import { assistApi, type Queues } from '../../shared/api/assist'
import type { Outcome, Place } from '../../shared/api/label'
import { messageOf } from '../../shared/errors'
import { isLocked } from '../../shared/formats/session-json'
import { legsOf } from '../../shared/labels/legs'
import { Source } from '../../shared/labels/work'
import { sum } from '../../shared/numbers'
import type { job as reviewJob } from '../entries/review'
import type { job as suggestJob } from '../entries/suggest'
import type { JobControl } from '../jobs/jobs'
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

  const unwatch = project.onChange(() => {
    const names = project.sessionNames()
    const isThere = ({ session }: Place) => names.includes(session)
    Object.assign(queues, { suggested: queues.suggested?.filter(isThere), review: queues.review?.filter(isThere) })
  })

  /** Fills a queue from the sessions that can be read, which a worker knows by their paths. */
  function makeQueue<Name extends keyof Queues>(
    name: Name,
    title: string,
    choose: (
      paths: string[],
      control: JobControl & { onPartial(problem: string): void },
    ) => Promise<Required<Queues>[Name]>,
  ) {
    return jobs.run(name, title, async (control) => {
      const problems: string[] = []
      const names = new Map<string, string>()
      for (const session of project.sessionNames()) {
        try {
          await (await project.session(session)).frameStates()
          names.set(project.sessionPath(session), session)
        } catch (error) {
          problems.push(messageOf(error))
        }
      }
      const places = await choose([...names.keys()], { ...control, onPartial: (problem) => problems.push(problem) })
      Object.assign(queues, { [name]: places.map((place) => ({ ...place, session: names.get(place.session) })) })
      return { ...queues, problem: problems[0] }
    })
  }

  return {
    close: unwatch,
    calls: {
      queues: () => queues,
      suggest: (count) =>
        makeQueue('suggested', 'Suggesting frames', (paths, control) =>
          runInWorker<typeof suggestJob>('suggest', { paths, count, model: learner.model }, control),
        ),
      review: () =>
        makeQueue('review', 'Reviewing labels', async (paths, control) =>
          (await runInWorker<typeof reviewJob>('review', paths, control)).slice(0, REVIEWED_FRAMES),
        ),
      dismiss(name) {
        delete queues[name]
      },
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
