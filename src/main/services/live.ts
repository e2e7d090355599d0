import type { Source } from '../../shared/api/capture'
import type { Place } from '../../shared/api/label'
import { liveApi } from '../../shared/api/live'
import { toMillimetres } from '../../shared/depth/frame'
import type { SourceFrame, SourceSpec } from '../capture/source'
import type { calls as trackerCalls } from '../entries/live'
import { StandingWorker } from '../jobs/standing-worker'
import { Snapshots } from '../live/snapshots'
import { STARTER_MODEL_PATH } from '../segment/models'
import { defineService } from '../service'
import captureService from './capture'
import labelService from './label'
import projectService from './project'

/** The window may be this many frames behind when the user asks for one to be saved. */
const REMEMBERED_FRAMES = 8

interface Shown {
  id: number
  frame: SourceFrame
  labels?: Uint8Array
  source: Source
  spec: SourceSpec
}

export default defineService(liveApi, ({ project, use }) => {
  const { feed, chosen } = use(captureService)
  const tracker = new StandingWorker<typeof trackerCalls>('live')
  const snapshots = new Snapshots(project)
  let shown: Shown[] = []
  let count = 0

  const propose = async (place: Place, labels: Uint8Array) =>
    labels.some(Boolean) && use(labelService).saveProposal(place, labels)

  return {
    calls: {
      async next({ segmenting }) {
        const arrival = await feed.next()
        const [{ source, emptyRoom }, { spec }] = [chosen(), feed]
        if (!arrival || !source || !spec) return undefined
        const { camera, depth, seconds, bodies, hints } = arrival.frame
        const frame = { camera, depthMm: toMillimetres(depth, camera.unitsPerMetre) }
        const emptyRoomMm = emptyRoom ? toMillimetres(emptyRoom, camera.unitsPerMetre) : hints?.emptyRoomMm
        const model = segmenting && (segmenting.model ? project.modelPath(segmenting.model) : STARTER_MODEL_PATH)
        const known = { ...hints, emptyRoomMm, bodies: segmenting?.ownJoints ? undefined : bodies }
        const tracked = await tracker.calls.track({ frame, seconds, first: arrival.first, hints: known }, model)
        const id = ++count
        shown = [...shown, { id, frame: arrival.frame, labels: tracked.labels, source, spec }].slice(-REMEMBERED_FRAMES)
        return { ...tracked, id, seconds, frame, skipped: arrival.skipped, ageMs: performance.now() - arrival.at }
      },

      async save({ id, subject }) {
        const wanted = shown.find((each) => each.id === id)
        if (!wanted?.labels) throw new Error('That frame has gone by. Save another.')
        const { source, spec, frame, labels } = wanted
        if (source.kind !== 'replay' || frame.storedAs === undefined) {
          const place = await snapshots.add(frame, spec, subject, chosen().emptyRoom)
          // Listing the project locks a locked person's new session, and the frame then stays without a proposal.
          await use(projectService).calls.view()
          await propose(place, labels)
          return place
        }
        const place = { session: source.session, frame: frame.storedAs }
        const refusal = await propose(place, labels)
        if (refusal)
          throw new Error(`Frame ${place.frame} of “${place.session}” is ${refusal}, so it was left as it is.`)
        return place
      },
    },

    release: (session: string) => snapshots.release(session),
    close: () => Promise.all([snapshots.release(), tracker.stop()]),
  }
})
